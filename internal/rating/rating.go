// Package rating rates the players of duels by Mark Glickman's Glicko-2 system. It is arithmetic only, and
// imports nothing of Parlor's.
//
// It uses no library. The system is one page of formulas that do not change, and none of the Go modules that
// were tried for it could be fetched, and so checked. The tests hold it to the worked example in Glickman's
// "Example of the Glicko-2 system", whose symbols the comments give.
package rating

import "math"

const (
	startValue      = 1500
	startDeviation  = 350
	startVolatility = 0.06

	scale     = 173.7178 // rating points in one unit of the formulas
	tau       = 0.5      // how freely the volatility changes
	tolerance = 1e-6     // of the search for the new volatility
)

// A Rating is what a player's duels say about their strength.
type Rating struct {
	Value      float64 // the best estimate
	Deviation  float64 // its uncertainty: the strength is most likely within two deviations of Value
	Volatility float64 // how much the strength seems to vary from duel to duel
}

// Start returns the rating of a player without a duel.
func Start() Rating { return Rating{startValue, startDeviation, startVolatility} }

// Rounded returns the value as it is shown and ranked.
func (r Rating) Rounded() int { return int(math.Round(r.Value)) }

// AfterDuel returns both players' ratings after a duel, which is a rating period of its own.
// The ratings passed in must come from Start or AfterDuel.
func AfterDuel(winner, loser Rating) (newWinner, newLoser Rating) {
	return winner.after(result{loser, won}), loser.after(result{winner, lost})
}

// A result is a player's score against one opponent.
type result struct {
	opponent Rating
	score    float64
}

const won, lost = 1, 0

// after returns the rating after a period with at least one result.
func (r Rating) after(results ...result) Rating {
	var information, surprise float64 // 1/v and Δ/v
	for _, result := range results {
		weight := 1 / math.Sqrt(1+3*square(result.opponent.Deviation/scale/math.Pi))  // g(φ)
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.opponent.Value)/scale)) // E
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (result.score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	drifted := square(r.Deviation/scale) + square(volatility) // φ*²
	variance := 1 / (1/drifted + information)                 // φ'²
	return Rating{
		Value: r.Value + scale*variance*surprise,
		// A long run of foregone results would otherwise make a player less known than a newcomer.
		Deviation:  min(scale*math.Sqrt(variance), startDeviation),
		Volatility: volatility,
	}
}

// nextVolatility returns σ', given the variance v of the results and the improvement Δ that they suggest.
// It finds the root of Glickman's f, whose argument is the logarithm of the squared volatility.
func (r Rating) nextVolatility(variance, improvement float64) float64 {
	old := math.Log(square(r.Volatility))
	spread := square(r.Deviation/scale) + variance
	excess := square(improvement) - spread
	f := func(x float64) float64 {
		squared := math.Exp(x)
		return squared*(excess-squared)/(2*square(spread+squared)) - (x-old)/square(tau)
	}
	// The first term of f is above -1/2, so with a tau of up to 2 one step down is enough to enclose the root.
	bound := old - tau
	if excess > 0 {
		bound = math.Log(excess)
	}
	return math.Exp(root(f, old, bound) / 2)
}

// root finds where f is 0 between a and b, by the Illinois method.
func root(f func(float64) float64, a, b float64) float64 {
	atA, atB := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*atA/(atB-atA)
		atC := f(c)
		if atC*atB <= 0 {
			a, atA = b, atB
		} else {
			atA /= 2
		}
		b, atB = c, atC
	}
	return a
}

func square(x float64) float64 { return x * x }
