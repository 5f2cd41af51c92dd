package racecmd

import (
	"slices"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

func standView(g *standGame) view.Stand {
	game := g.State.Game
	v := positionView(game)
	v.ID, v.Attempt = g.ControlID(), g.Attempt()
	if g.State.Hinted || g.State.GivenUp {
		v.Mistake = nil
	}
	if game.Over() {
		took := g.Moved.Sub(g.State.Began)
		v.End = &view.StandEnd{Won: game.Won(), Took: took, Rounds: roundsOf(game), Honours: g.ShownHonours()}
	}
	return v
}

func positionView(game *racewars.Stand) view.Stand {
	v := view.Stand{
		Level: string(game.Level()), Tally: game.Tally(),
		StandLineUps: view.StandLineUps{Yours: game.Yours(), Enemies: game.Enemies()},
		Striker:      game.Striker(), Number: game.BlowNumber(), Doubled: game.DoubledBlows(),
		Mistake: game.LastMistake(), Hint: game.ShownHint(), LastBlows: game.LastBlows(),
	}
	for _, mistake := range mistakesAt(game, v.Number) {
		v.Losing = append(v.Losing, mistake.Blow.Target.Place)
	}
	return v
}

func mistakesAt(game *racewars.Stand, blowNumber int) []racewars.Mistake {
	return slices.DeleteFunc(game.Mistakes(), func(m racewars.Mistake) bool { return m.Number != blowNumber })
}

// roundsOf splits a finished game's solution into rounds, and adds the player's mistakes to its blows.
func roundsOf(game *racewars.Stand) (rounds []view.StandRound) {
	yours, enemies := game.Yours(), game.Enemies()
	for _, lineUp := range [][]racewars.Unit{yours, enemies} {
		for place := range lineUp {
			lineUp[place].Life = lineUp[place].StartLife
		}
	}
	chosen, enemyStruckLast := 0, true
	for _, blow := range game.Solution() {
		if enemyStruckLast && !blow.Attacker.Enemy {
			before := view.StandLineUps{Yours: slices.Clone(yours), Enemies: slices.Clone(enemies)}
			rounds = append(rounds, view.StandRound{StandLineUps: before})
		}
		shown := view.StandBlow{Blow: blow}
		if blow.Chosen {
			chosen++
			shown.Mistakes = mistakesAt(game, chosen)
		}
		shown.Unplayed = chosen >= game.BlowNumber()
		round := &rounds[len(rounds)-1]
		round.Blows = append(round.Blows, shown)

		enemyStruckLast = blow.Attacker.Enemy
		if enemyStruckLast {
			yours[blow.Target.Place].Life = blow.Left()
		} else {
			enemies[blow.Target.Place].Life = blow.Left()
		}
	}
	return rounds
}
