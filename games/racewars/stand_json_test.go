package racewars

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const oneMistake = `"tally":{"lost":1,"mistakes":1},"way"`

// brokenStands each replace one part of mediumStand.
var brokenStands = []struct{ part, replacement, cause string }{
	{mediumStand, `null`, "too short"},
	{`"medium"`, `"evil"`, "level is unknown"},
	{`"life":6}`, `"life":6},{"race":"elf","life":1}`, "too long"},
	{`"orc"`, `"dwarf"`, "unknown race"},
	{`"orc"`, `"elf"`, SharedRaceError{NightElf}.Error()},
	{`"life":8`, `"life":8,"leader":true`, "leader may not"},
	{`"life":10`, `"life":10,"leader":true`, "leader may not"},
	{`"life":9`, `"life":0`, "out of range"},
	{`"life":9`, `"life":21`, "out of range"},
	{`"life":6`, `"life":16`, "out of range"},
	{`[1,1,0,2,2]`, `[]`, "does not win"},
	{`[1,1,0,2,2]`, `[1,1,0,2,3,2]`, "does not win"},
	{`[1,1,0,2,2]`, `[1,1,1]`, "cannot be struck"},
	{`[1,1,0,2,2]`, `[4]`, "cannot be struck"},
	{`[1,1,0,2,2]`, `[1,1,0,2,3,2,3]`, "cannot be struck"},
	{`"way"`, `"played":6,"way"`, "not on the way"},
	{`"way"`, `"played":-1,"way"`, "not on the way"},
	{`"way"`, `"hintStep":3,"way"`, "no such step"},
	{`"way"`, `"tally":{"lost":4},"way"`, "stars do not fit"},
	{`"way"`, `"tally":{"hints":9223372036854775807},"way"`, "stars do not fit"},
	{`"way"`, oneMistake, "stars do not fit"},
	{`"way"`, `"mistakes":[{"played":1}],` + oneMistake, "outside the play"},
	{`"way"`, `"mistakes":[{"enemy":4}],` + oneMistake, "no target"},
	{`"way"`, `"played":5,"mistakes":[{"played":5}],` + oneMistake, "no target"},
}

func TestABrokenStandIsRefused(t *testing.T) {
	for _, broken := range brokenStands {
		stand := loadStand(t, leadersStand)
		err := json.Unmarshal([]byte(strings.Replace(mediumStand, broken.part, broken.replacement, 1)), stand)
		require.ErrorContains(t, err, broken.cause, broken.replacement)
		assert.Equal(t, loadStand(t, leadersStand), stand)
	}
}

func FuzzStoredStands(f *testing.F) {
	moves := []byte{5, 3, 1, 5, 5, 0, 1, 2, 2}
	f.Add(mediumStand, moves)
	f.Add(leadersStand, moves)
	f.Add(strings.Replace(mediumStand, `"way"`, `"played":2,"hintStep":1,"mistakes":[{}],`+oneMistake, 1), moves)
	for _, broken := range brokenStands {
		f.Add(strings.Replace(mediumStand, broken.part, broken.replacement, 1), moves)
	}
	f.Fuzz(func(t *testing.T, saved string, moves []byte) {
		var stand Stand
		if json.Unmarshal([]byte(saved), &stand) != nil {
			return
		}
		shown := func(s *Stand) []any {
			return []any{
				lineUpsOf(s), s.Striker(), s.BlowNumber(), s.DoubledBlows(), s.LastBlows(),
				s.LastMistake(), s.Mistakes(), s.ShownHint(), s.Solution(), s.Tally(),
			}
		}
		for _, move := range moves[:min(len(moves), 30)] {
			require.Equal(t, shown(&stand), shown(reloaded(t, &stand)))
			if move > mostInLineUp {
				_, _ = stand.Hint()
			} else {
				_, _, _ = stand.Strike(int(move))
			}
		}
		stand.GiveUp()
		solution := stand.Solution()
		last := solution[len(solution)-1]
		require.True(t, last.Target.Enemy && last.Kills())
	})
}
