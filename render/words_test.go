package render

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
)

func TestClockTime(t *testing.T) {
	assert.Equal(t, "0:07.9", clockTime(7999*time.Millisecond))
	assert.Equal(t, "59:59.0", clockTime(time.Hour-time.Second))
	assert.Equal(t, "26:01:05", clockTime(26*time.Hour+65*time.Second))
}

// Keys that are put together from a value must exist for each of its values.
func TestEveryValueHasItsWords(t *testing.T) {
	for _, language := range locale.Languages() {
		w := wordsIn(language)
		for _, race := range racewars.Races() {
			for _, text := range []view.Text{
				view.RaceName(race), leaderName(race), followerName(race), elementName(race),
				view.Say("race.count."+race.String(), "Count", 2),
			} {
				assert.NotEmpty(t, w.text(text))
			}
		}
		for chosen := 1; chosen < 1<<4-1; chosen++ {
			var investments []racewars.Investment
			for i, race := range racewars.Races() {
				if chosen&(1<<i) != 0 {
					investments = append(investments, racewars.Investment{Race: race, Amount: 300})
				}
			}
			squad, err := racewars.NewSquad("", investments...)
			require.NoError(t, err)
			assert.NotEmpty(t, w.squadName(squad))
		}
		board, _ := mines.New(mines.Small())
		cells := []mines.Cell{{}, {Column: 1}}
		for _, rule := range []mines.Rule{
			mines.Known, mines.Full, mines.Overflow, mines.AtLeast, mines.Satisfied, mines.Cases, mines.Counted,
			mines.Exhausted, mines.Needed, mines.NeededByCount,
		} {
			step := mines.Step{Rule: rule, Numbers: cells, Mines: cells, Among: cells}
			assert.NotEmpty(t, w.facts(explain(view.Mines{Board: view.BoardOf(board)}, step, mines.Cell{})))
		}
		for _, trouble := range []discord.Trouble{discord.Busy, discord.Late, discord.Blocked, discord.Garbled} {
			assert.NotEmpty(t, w.say("trouble."+string(trouble)))
		}
	}
}

func TestTheReleasedDailyShareStillTellsTheTime(t *testing.T) {
	won := view.Mines{Players: []view.Credit{{User: "1"}}, Win: &view.Win{Took: 61 * time.Second}}
	assert.Regexp(t, "(?s)<@1>.*1:01", DailyShare("en", won).Content)
}
