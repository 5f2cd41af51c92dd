package records

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// Hear is the session.Listener of all games without an owner. It stores their outcomes as results.
func (r *Records) Hear(t *session.Turn, reports []session.Report) error {
	var all []store.Result
	for _, report := range reports {
		all = append(all, resultsOf(t, report.Game, slices.Concat(report.Earlier, report.Outcomes))...)
	}
	ledger, err := r.Open(t.Context(), all)
	if err != nil {
		return err
	}
	for _, report := range reports {
		if err := r.honour(t, ledger, report); err != nil {
			return err
		}
		if err := r.rate(t, report); err != nil {
			return err
		}
		for _, result := range resultsOf(t, report.Game, report.Earlier) {
			ledger.Withdraw(result)
		}
		for _, result := range resultsOf(t, report.Game, report.Outcomes) {
			ledger.Add(result)
		}
		if err := r.noteActivity(t, report.Game.Place()); err != nil {
			return err
		}
	}
	t.Write(ledger.Writes()...)
	return nil
}

// resultsOf leaves out the outcomes that count nowhere, and those of seats that hold no person.
func resultsOf(t *session.Turn, g *session.Game, outcomes []session.Outcome) (results []store.Result) {
	for _, outcome := range outcomes {
		user := g.Player(outcome.Seat)
		if outcome.Category != "" && user != "" && user != session.Parlor {
			key := store.ResultKey{User: user, Place: g.Place(), Game: g.ID()}
			results = append(results, store.Result{ResultKey: key, Result: outcome.Result, At: t.Now})
		}
	}
	return results
}

// honour sets the Honours of a game that has ended. The ledger must not have its result yet.
func (r *Records) honour(t *session.Turn, ledger *Ledger, report session.Report) error {
	g := report.Game
	if len(report.Outcomes) == 0 || report.Outcomes[0].Unfinished {
		return nil
	}
	outcome, results := report.Outcomes[0], resultsOf(t, g, report.Outcomes)
	g.Honours = score.Honours{Unranked: outcome.Unranked}
	if !outcome.Alone || len(results) == 0 {
		return nil
	}
	g.Honours = honours(outcome.Result, ledger.AllTime(results[0]), r.rankings[outcome.Category])
	if g.Place() == "" { // A DM with the bot has no leaderboard and no record.
		g.Honours.WinsNeeded = 0
		return nil
	}
	if !g.Honours.PersonalRecord {
		return nil
	}
	record, recordErr := r.db.Record(t.Context(), g.Place(), outcome.Category)
	blocked, err := r.Blocked(t.Context(), g.Place())
	g.Honours.ServerRecord = score.Beats(outcome.Score, record) && !slices.Contains(blocked, results[0].User)
	return cmp.Or(recordErr, err)
}

// honours returns what a game that one person played has earned them, given their totals before it.
func honours(result score.Result, before score.Totals, ranking score.Ranking) score.Honours {
	after := score.Totals{Wins: before.Wins, RankedWins: before.RankedWins, Streak: before.Streak}
	after.Add("", result)
	h := score.Honours{Unranked: result.Unranked, WinsNeeded: max(0, ranking.LeastWins-after.RankedWins)}
	if result.Won {
		h.PersonalRecord, h.Streak, h.Wins = score.Beats(result.Score, before.Best), after.Streak, after.Wins
	}
	return h
}

func (r *Records) noteActivity(t *session.Turn, id string) error {
	place, err := r.Place(t.Context(), id)
	if id != "" {
		t.Write(store.NoteActivity(id, place.DayAt(t.Now)))
	}
	return err
}
