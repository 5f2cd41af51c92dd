package view

import (
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// The verbs of /settings.
const (
	PostNow      = "post"
	ClearSetting = "clear" // the select, whose values are the options' names
)

// Settings are one server's.
type Settings struct {
	ID    ID
	Lines []Setting
	// Next is when the next post comes. It is zero if none will, and Status says why.
	Next    time.Time
	Status  Text
	Notes   []Text
	CanPost bool
}

// A Setting is one option of /settings, with its value or its default.
type Setting struct {
	Name  string
	Value Text
	Set   bool
}

// A DailyPost is a server's.
type DailyPost struct {
	Role    Role
	Day     score.Day // the last finished one
	Podiums []Podium
	Streak  int
	Season  score.Period
	Leaders []RankLine
	// Champions are those of the Crowned season, in the first post after it.
	Champions []RankLine
	Crowned   score.Period
}

// A Podium is the top of one daily.
type Podium struct {
	Command string
	Title   Text
	Top     []RankLine
}
