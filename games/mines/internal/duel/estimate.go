package duel

// estimate returns the chance that the player on turn wins, without looking ahead.
// They open the likeliest cells in order, and after their first miss the duel is taken for a plain race.
func estimate(n node, odds *Odds) float64 {
	win, onTurn := 0.0, 1.0
	for need := n.need; need > 0; need-- {
		cell := odds.Likeliest(n.hidden).First()
		n.hidden &^= Only(cell)
		win += onTurn * (1 - odds.Chance(cell)) * (1 - race[n.otherNeed][need])
		onTurn *= odds.Chance(cell)
	}
	return win + onTurn
}

// race[a][b] is the chance that the player on turn finds a mines before the other finds b,
// if every move has the same chance to miss.
var race = func() (win [Target + 1][Target + 1]float64) {
	const miss = 0.3
	for b := range win {
		win[0][b] = 1
	}
	for both := 2; both <= 2*Target; both++ {
		for a := max(1, both-Target); a <= min(Target, both-1); a++ {
			// Two misses in a row change nothing. So the odds that the next mine goes to the player on turn,
			// and not to the other, are 1 to miss.
			b := both - a
			win[a][b] = (win[a-1][b] + miss*(1-win[b-1][a])) / (1 + miss)
		}
	}
	return win
}()
