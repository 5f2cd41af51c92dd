package racewars

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/stars"
)

func ExampleDealStand() {
	stand, _ := DealStand(Easy, rand.New(rand.NewPCG(1, 2)))
	for !stand.Over() {
		hint, _ := stand.Hint()
		if hint.Blow != nil {
			_, _, _ = stand.Strike(hint.Blow.Target.Place)
		}
	}
	fmt.Println("won:", stand.Won(), "stars:", stand.Tally().Left())
	// Output: won: true stars: 1
}

// mediumStand is Lich 7/9, orc 3/3, undead 3/8 against human 8/3, human 8/10, human 8/5, night elf 5/6.
const mediumStand = `{"level":"medium","lineUps":[` +
	`[{"race":"undead","leader":true,"life":9},{"race":"orc","life":3},{"race":"undead","life":8}],` +
	`[{"race":"human","life":3},{"race":"human","life":10},{"race":"human","life":5},{"race":"elf","life":6}]],` +
	`"way":[1,1,0,2,2]}`

// leadersStand has the Farseer, whose blow doubles on the Lich, and on whom the Daemonslayer's does.
const leadersStand = `{"level":"easy","lineUps":[` +
	`[{"race":"orc","leader":true,"life":17},{"race":"human","life":20}],` +
	`[{"race":"undead","leader":true,"life":8},{"race":"elf","leader":true,"life":16}]],"way":[0]}`

func loadStand(t testing.TB, saved string) *Stand {
	t.Helper()
	var stand Stand
	require.NoError(t, json.Unmarshal([]byte(saved), &stand))
	return &stand
}

func savedForm(t testing.TB, stand *Stand) []byte {
	t.Helper()
	data, err := json.Marshal(stand)
	require.NoError(t, err)
	return data
}

func reloaded(t testing.TB, stand *Stand) *Stand {
	t.Helper()
	return loadStand(t, string(savedForm(t, stand)))
}

func unitOf(unit Unit) string {
	return fmt.Sprintf("%s %d/%d", nameOf(unit.Creature), unit.Attack, unit.Life)
}

func lineUpsOf(stand *Stand) string {
	var sides []string
	for _, lineUp := range [][]Unit{stand.Yours(), stand.Enemies()} {
		var units []string
		for _, unit := range lineUp {
			units = append(units, unitOf(unit))
		}
		sides = append(sides, strings.Join(units, ", "))
	}
	return strings.Join(sides, " against ")
}

func told(blows []Blow) (lines []string) {
	for _, blow := range blows {
		verb := "hits"
		if blow.Kills() {
			verb = "kills"
		}
		line := fmt.Sprintf("%s %s %s", unitOf(blow.Attacker), verb, unitOf(blow.Target))
		if blow.Doubled() {
			line += fmt.Sprintf(" with %d", blow.Damage)
		}
		if blow.Chosen {
			line = "chosen: " + line
		}
		lines = append(lines, line)
	}
	return lines
}

func strikeWell(t *testing.T, stand *Stand, enemies ...int) (blows []Blow) {
	t.Helper()
	for _, enemy := range enemies {
		followed, mistake, err := stand.Strike(enemy)
		require.NoError(t, err)
		require.Nil(t, mistake)
		require.Equal(t, followed, reloaded(t, stand).LastBlows())
		blows = append(blows, followed...)
	}
	return blows
}

func strikeBadly(t *testing.T, stand *Stand, enemy int) *Mistake {
	t.Helper()
	blows, mistake, err := stand.Strike(enemy)
	require.NoError(t, err)
	require.NotNil(t, mistake)
	require.Empty(t, blows)
	return mistake
}

func TestAMediumStandIsWon(t *testing.T) {
	stand := loadStand(t, mediumStand)
	assert.Equal(t, "lich 7/9, orc 3/3, undead 3/8 against human 8/3, human 8/10, human 8/5, elf 5/6", lineUpsOf(stand))
	solver := newRefSolver(stand)
	assert.Equal(t, refVerdict{decisions: 5, blows: 7}, solver.solve(solver.start))
	assert.False(t, solver.greedyWins())
	assert.Empty(t, stand.LastBlows())

	blows := strikeWell(t, stand, 1, 1, 0)
	assert.Equal(t, 4, stand.BlowNumber())
	assert.Equal(t, "orc 3/3", unitOf(stand.Striker()))
	assert.Equal(t, Unit{Creature: Creature{Undead, true}, Attack: 7, StartLife: 9, FullLife: 39}, stand.Yours()[0])
	assert.Nil(t, stand.Solution(), "the solution is secret until the end")

	blows = append(blows, strikeWell(t, stand, 2, 2)...)
	assert.Equal(t, []string{
		"chosen: lich 7/9 hits human 8/10",
		"chosen: orc 3/3 kills human 8/3",
		"chosen: undead 3/8 kills human 8/3",
		"human 8/5 hits lich 7/9",
		"elf 5/6 kills lich 7/1",
		"chosen: orc 3/3 hits human 8/5",
		"chosen: undead 3/8 kills human 8/2",
		"elf 5/6 kills orc 3/3",
		"undead 3/8 hits elf 5/6",
		"elf 5/3 hits undead 3/8",
		"undead 3/3 kills elf 5/3",
	}, told(blows))
	assert.Equal(t, blows, stand.Solution())

	stand.GiveUp()
	assert.True(t, stand.Won())
	assert.True(t, stand.Over())
	assert.Equal(t, stars.Most, stand.Tally().Left())
}

func TestALeaderDealsDoubleToTheLeaderThatItBeats(t *testing.T) {
	stand := loadStand(t, leadersStand)
	assert.Equal(t, []string{
		"farseer 4/17 kills lich 7/8 with 8",
		"daemonslayer 14/16 kills farseer 4/17 with 28",
	}, told(stand.DoubledBlows()))
	assert.Equal(t, []string{
		"chosen: farseer 4/17 kills lich 7/8 with 8",
		"human 8/20 hits daemonslayer 14/16",
		"daemonslayer 14/8 kills farseer 4/17 with 28",
		"human 8/20 kills daemonslayer 14/8",
	}, told(strikeWell(t, stand, 0)))
	assert.Empty(t, stand.DoubledBlows(), "the dead strike no blow")
	assert.Empty(t, loadStand(t, mediumStand).DoubledBlows())
}

func TestAMistakeIsTakenBackAndCostsOnce(t *testing.T) {
	stand := loadStand(t, mediumStand)
	strikeWell(t, stand, 1, 1, 0, 2)
	before := lineUpsOf(stand)

	// The human and the elf then kill the orc and wound the undead, which can kill only one of them.
	mistake := strikeBadly(t, stand, 3)
	assert.Equal(t, []string{"chosen: undead 3/8 hits elf 5/6"}, told([]Blow{mistake.Blow}))
	assert.Equal(t, &Mistake{Number: 5, Blow: mistake.Blow, Standing: 1, LifeLeft: 2}, mistake)

	stand = reloaded(t, stand)
	_, _, err := stand.Strike(3)
	require.ErrorIs(t, err, ErrSameMistake)
	assert.Equal(t, before, lineUpsOf(stand))
	assert.Equal(t, 5, stand.BlowNumber())
	assert.Equal(t, mistake, stand.LastMistake())
	assert.Equal(t, stars.Tally{Lost: 1, Mistakes: 1}, stand.Tally())

	strikeWell(t, stand, 2)
	assert.Nil(t, stand.LastMistake())
	assert.Equal(t, []Mistake{*mistake}, stand.Mistakes())
}

func TestTheThirdMistakeEndsAStand(t *testing.T) {
	stand := loadStand(t, mediumStand)
	strikeBadly(t, stand, 3)
	strikeWell(t, stand, 1)
	strikeBadly(t, stand, 3) // At another blow, the same enemy is a new mistake.
	assert.False(t, stand.Over())
	strikeBadly(t, stand, 2)
	assert.True(t, stand.Over())
	assert.False(t, stand.Won())
	assert.NotNil(t, stand.LastMistake())
	assert.Len(t, stand.Solution(), 11)
}

func TestABlowAtNobodyChangesNothing(t *testing.T) {
	stand := loadStand(t, mediumStand)
	strikeWell(t, stand, 1, 1)
	before := reloaded(t, stand)
	for _, enemy := range []int{-1, 1, 4} {
		_, _, err := stand.Strike(enemy)
		require.ErrorIs(t, err, ErrNoTarget)
	}
	assert.Equal(t, before, stand)
}

func TestAStandsHintHasTwoStepsThatCountAsOne(t *testing.T) {
	stand := loadStand(t, mediumStand)
	assert.Nil(t, stand.ShownHint())
	hint, err := stand.Hint()
	require.NoError(t, err)
	assert.Equal(t, &Hint{FallsFirst: stand.Enemies()[1]}, hint)
	assert.Equal(t, hint, reloaded(t, stand).ShownHint())

	for range 2 {
		hint, err = stand.Hint()
		require.NoError(t, err)
		assert.Equal(t, []string{"chosen: lich 7/9 hits human 8/10"}, told([]Blow{*hint.Blow}))
		assert.Equal(t, stars.Tally{Lost: 1, Hints: 1}, stand.Tally())
	}

	strikeBadly(t, stand, 3)
	assert.Equal(t, hint, reloaded(t, stand).ShownHint())
	strikeWell(t, stand, 1)
	assert.Nil(t, stand.ShownHint())
}

func TestAStandThatWasGivenUpTakesNoMove(t *testing.T) {
	stand := loadStand(t, mediumStand)
	_, err := stand.Hint()
	require.NoError(t, err)
	stand.GiveUp()
	stand = reloaded(t, stand)
	assert.False(t, stand.Won())
	assert.Zero(t, stand.Tally().Left())
	assert.Nil(t, stand.ShownHint())
	assert.Len(t, stand.Solution(), 11)
	_, _, err = stand.Strike(1)
	require.ErrorIs(t, err, ErrOver)
	_, err = stand.Hint()
	require.ErrorIs(t, err, ErrOver)
}
