package score

import (
	"slices"
	"strings"
)

// recentKept is more than a median needs, since a game can be withdrawn after it has pushed an older one out.
const recentKept = 16

// Totals sum up one player's results in one category and period. They are kept up to date as results come,
// so that nothing has to read a player's whole history.
type Totals struct {
	// These count finished games. A ranked win is one with a score.
	Games      int `json:"games,omitempty"`
	Wins       int `json:"wins,omitempty"`
	RankedWins int `json:"ranked_wins,omitempty"`
	Streak     int `json:"streak,omitempty"`
	BestStreak int `json:"best_streak,omitempty"`
	// Best is the lowest score of a win.
	Best   *int64 `json:"best,omitempty"`
	Effort Mean   `json:"effort,omitzero"`
	Par    Mean   `json:"par,omitzero"`
	// Rating is set only in DuelsCategory, where Games counts the rated duels.
	Rating int `json:"rating,omitempty"`

	// These include unfinished games. Recent has the last that began, the oldest first.
	Scores Mean        `json:"scores,omitzero"`
	Recent []GameScore `json:"recent,omitempty"`
	// Unfinished holds the scores that running games count as, by the games' ids.
	Unfinished map[string]int64 `json:"unfinished,omitempty"`
}

// A GameScore is the score of one game.
type GameScore struct {
	Game  string `json:"g"`
	Score int64  `json:"s"`
}

// A Mean is a sum, and the count of its parts.
type Mean struct {
	Sum   int64 `json:"sum"`
	Count int   `json:"count"`
}

// Value returns the mean. There must be at least one part.
func (m Mean) Value() float64 { return float64(m.Sum) / float64(m.Count) }

func (m *Mean) add(part int64) {
	// Even a few thousand scores of Worst would overflow the sum, and no ranking takes a mean of those.
	if part < WorstSolved {
		m.Sum += part
		m.Count++
	}
}

func (m *Mean) remove(part int64) {
	if part < WorstSolved {
		m.Sum -= part
		m.Count--
	}
}

// Add counts a game's result, in place of what the game counted as while it ran.
func (t *Totals) Add(game string, result Result) {
	t.Withdraw(game)
	if result.Score != nil {
		t.addScore(game, *result.Score, result.Unfinished)
	}
	if result.Unfinished {
		return
	}
	t.Games++
	if result.Effort != 0 {
		t.Effort.add(int64(result.Effort))
		t.Par.add(int64(result.Par))
	}
	if !result.Won {
		t.Streak = 0
		return
	}
	t.Wins++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	if result.Score != nil {
		t.RankedWins++
	}
	if Beats(result.Score, t.Best) {
		t.Best = result.Score
	}
}

func (t *Totals) addScore(game string, score int64, unfinished bool) {
	t.Scores.add(score)
	t.Recent = append(t.Recent, GameScore{game, score})
	// A game's id begins with its time.
	slices.SortStableFunc(t.Recent, func(a, b GameScore) int { return strings.Compare(a.Game, b.Game) })
	t.Recent = t.Recent[max(0, len(t.Recent)-recentKept):]
	if unfinished {
		if t.Unfinished == nil {
			t.Unfinished = map[string]int64{}
		}
		t.Unfinished[game] = score
	}
}

// Withdraw takes back what a running game counted as. It reports whether it counted as anything.
func (t *Totals) Withdraw(game string) bool {
	score, counted := t.Unfinished[game]
	if counted {
		delete(t.Unfinished, game)
		t.Scores.remove(score)
		t.Recent = slices.DeleteFunc(t.Recent, func(each GameScore) bool { return each.Game == game })
	}
	return counted
}

// RecentScores returns those of the last few games that began, the oldest first.
func (t Totals) RecentScores(most int) (scores []int64) {
	for _, each := range t.Recent[max(0, len(t.Recent)-most):] {
		scores = append(scores, each.Score)
	}
	return scores
}

// Beats reports whether there is a score, and it is better than the best so far, which may be nil.
func Beats(score, best *int64) bool { return score != nil && (best == nil || *score < *best) }
