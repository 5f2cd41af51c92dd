package playtest

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/standin"
)

var boldRange = regexp.MustCompile(`(?:Only|Nur) (?:noch |die )?\*\*(\d+)\*\*|\*\*(\d+)\*\* (?:to|bis) \*\*(\d+)\*\*`)

// Middle returns the middle of the range that a message of /guess says is left.
func Middle(m *standin.Message) string {
	ranges := boldRange.FindAllStringSubmatch(m.Text(), -1)
	left := ranges[len(ranges)-1]
	low, _ := new(big.Int).SetString(left[1]+left[2], 10)
	high, _ := new(big.Int).SetString(left[1]+left[3], 10)
	return low.Add(low, high).Rsh(low, 1).String()
}

// Over reports whether a message offers what follows a game.
func Over(m *standin.Message) bool {
	return Offers(m, "again") || Offers(m, "share") || Offers(m, "Share") || Offers(m, "review")
}

// FindNumber halves the range through the modal until it hits.
func (p Player) FindNumber(m *standin.Message) *standin.Message {
	p.T.Helper()
	for !Over(m) {
		m = p.Fill(m, "ask", "number", Middle(m))
	}
	return m
}

// Cells returns the 25 buttons of a board by the names of their cells.
func Cells(m *standin.Message) map[string]standin.Component {
	cells := map[string]standin.Component{}
	for _, button := range m.Controls()[:25] {
		cells[button.CustomID[strings.LastIndex(button.CustomID, ":")+1:]] = button
	}
	return cells
}

// DigBlindly opens whichever hidden cell comes first, until the game is won or lost.
func (p Player) DigBlindly(m *standin.Message) *standin.Message {
	p.T.Helper()
	for !Over(m) {
		m = p.Press(m, "❔")
	}
	return m
}

// PageThrough starts a battle, and returns its pages from round 1 to the result.
func (p Player) PageThrough(lineUp *standin.Message) []*standin.Message {
	p.T.Helper()
	pages := []*standin.Message{p.Press(lineUp, "fight")}
	for Offers(pages[len(pages)-1], "▶️") {
		pages = append(pages, p.Press(pages[len(pages)-1], "▶️"))
	}
	return pages
}

// PlayEverything plays each game to its end.
func (p Player) PlayEverything() {
	p.T.Helper()
	require.Contains(p.T, p.FindNumber(p.Type("/guess")).Text(), "🎯")
	for _, size := range []string{"small", "large"} {
		require.Regexp(p.T, "🎉|💥", p.DigBlindly(p.Type("/mines size:"+size)).Text())
	}
	pages := p.PageThrough(p.Type("/race"))
	require.Contains(p.T, pages[len(pages)-1].Text(), "🏆")
	require.Contains(p.T, p.GiveUp(p.Type("/mines daily:true")).Text(), "🏳️")
	require.Contains(p.T, p.Stats().Text(), "🔢")
	require.Regexp(p.T, "⭐|`/stats`", p.Type("/leaderboard").Text())
	require.Contains(p.T, p.Type("/help").Text(), "Parlor")
}

var hinted = regexp.MustCompile(`💡 \*\*([A-Z]+\d+) `)

// FollowHints opens only what the hints name, until the game is over. between runs after each opening.
func (p Player) FollowHints(m *standin.Message, between func()) *standin.Message {
	p.T.Helper()
	for !Over(m) {
		m = p.Press(m, "hint")
		if !hinted.MatchString(m.Text()) {
			m = p.Press(m, "hint")
		}
		cell := hinted.FindStringSubmatch(m.Text())
		require.NotNil(p.T, cell, m.Text())
		require.Equal(p.T, 3, Cells(m)[cell[1]].Style, "the frame holds the cell, and it is green")
		require.NotContains(p.T, m.Text(), "<no value>")
		m = p.Press(m, cell[1])
		between()
	}
	return m
}

// Stats types /stats with these options, and returns its card with the text of all its pages added.
func (p Player) Stats(options ...string) *standin.Message {
	p.T.Helper()
	page := p.Type(strings.Join(append([]string{"/stats"}, options...), " "))
	whole := *page
	for next := "show:1"; Offers(page, next); next = "▶️" {
		page = p.Press(page, next)
		whole.Embeds = slices.Concat(whole.Embeds, page.Embeds)
	}
	return &whole
}
