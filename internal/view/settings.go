package view

import (
	"strconv"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// SettingsCommand is the name of /settings.
const SettingsCommand = "settings"

// The verbs of /settings.
const (
	PostNow      = "post"
	ClearSetting = "clear" // the select, whose values are the options' names
	AskSetUp     = "setup" // opens the form
	SubmitSetUp  = "form"  // the form itself
)

// SetUpButton opens SetUpForm.
func SetUpButton() Button {
	return Button{ID: ID{SettingsCommand, NoGame, AskSetUp, nil}, Label: "settings.set_up", Style: Grey}
}

// SetUpForm sets the daily post up for the channel in which it is opened.
func SetUpForm(hour int, zone string) Form {
	return Form{ID: ID{SettingsCommand, NoGame, SubmitSetUp, nil}, Title: Say("settings.form"), Fields: []Field{
		{
			Name: "hour", Label: Say("settings.form.hour"),
			Help: Say("settings.form.hour.help"), Value: strconv.Itoa(hour),
		},
		{
			Name: "timezone", Label: Say("settings.form.timezone"), Help: Say("settings.form.timezone.help"),
			Value: zone, Optional: true,
		},
	}}
}

// Settings are one server's.
type Settings struct {
	ID    ID
	Lines []Setting
	// Status says when the next post comes, or why none will.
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

// A DailyPost is a server's, on one day.
type DailyPost struct {
	Role    Role
	Day     score.Day
	Next    time.Time
	Puzzles []DailyPuzzle
	// Streak counts the days in a row on which anybody has played here.
	Streak int
	// Winners are yesterday's, and Leaders the season's. Champions are last season's, in the first post after it.
	Winners, Leaders, Champions []RankLine
	// Players are the best of those who have finished a puzzle today, and Others counts the rest.
	Players []PostRow
	Others  int
}

// A PostRow has a player's stars at each of the post's puzzles, or nil where they have not finished it.
type PostRow struct {
	User  User
	Stars []*int
}
