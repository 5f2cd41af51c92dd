// Package view says what each screen shows, and names the custom ids of its
// controls. A view holds only what a player may see. It has no words and no
// layout, which are render's, and must not import discord or store.
package view

import "math"

// A Language is the tag of one that the bot speaks, such as "de".
type Language string

// A Text is a whole sentence, or a name, by its key in the locale files.
type Text struct {
	Key  string
	Args Args
}

// Args fill a Text's placeholders. "Count" also chooses its plural form.
type Args map[string]any

// Typed is what a user typed. It shows as typed, whatever markup it holds.
type Typed string

// A User is shown as a mention that pings nobody. "" is one who was forgotten.
type User string

// A Channel is shown as a mention.
type Channel string

// A Role is shown as a mention that pings nobody.
type Role string

// A Chance is a probability, shown in per cent.
type Chance float64

// Percent never rounds a doubt to a certainty.
func (c Chance) Percent() int {
	rounded := int(math.Round(float64(c) * 100))
	if c > 0 && c < 1 {
		return max(1, min(rounded, 99))
	}
	return rounded
}

// Either is shown as "A or B", where a []User is "A and B".
type Either []User

// Say returns the Text with that key, filled from alternating names and values.
func Say(key string, namesAndValues ...any) Text {
	text := Text{key, Args{}}
	for i := 0; i < len(namesAndValues); i += 2 {
		text.Args[namesAndValues[i].(string)] = namesAndValues[i+1]
	}
	return text
}

// A Note is a short message. As an error it refuses what the user asked for, in private.
type Note struct {
	Text    Text
	Buttons []Button
}

func (n Note) Error() string { return n.Text.Key }

// Refuse returns a Note without buttons; its parameters are Say's.
func Refuse(key string, namesAndValues ...any) Note { return Note{Text: Say(key, namesAndValues...)} }

// A Style is a button's colour, numbered as Discord does.
type Style int

// The styles.
const (
	Blue Style = iota + 1
	Grey
	Green
	Red
)

// A Button is a labelled control.
type Button struct {
	ID    ID
	Label string // a key
	Style Style
	Title Text // in place of Label
}

// A Form is a modal.
type Form struct {
	ID    ID
	Title Text
	// Text has the lines that stand above the fields: what the form hides, and its user needs to fill it in.
	Text   []Text
	Fields []Field
}

// A Field is a line of text to fill in or, with Choices, a group of radio buttons.
type Field struct {
	Name        string
	Label, Help Text
	Value       string
	MaxLength   int
	Optional    bool
	Choices     []Choice
	// Menu folds the Choices into a select, where a phone has no room for a line each.
	Menu bool
}

// A Choice is one value of a field or an option.
type Choice struct {
	Value string
	Label Text
}

// A Command is a slash command. Its descriptions have the keys <name>.about and
// <name>.option.<option>.
type Command struct {
	Name    string
	Options []Option
	// ForManagers hides it from those without Manage Server.
	ForManagers bool
	// Contests and Offers are its buttons in the first and the second row of /help.
	Contests, Offers []Button
	Topics           []Topic
}

// An Option is a command's optional parameter.
type Option struct {
	Name         string
	Type         OptionType
	Autocomplete bool
	Choices      []Choice
	// Threads says that a channel option takes threads too.
	Threads bool
}

// An OptionType is what an option takes, numbered as Discord does.
type OptionType int

// The option types.
const (
	StringOption OptionType = iota + 3
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
)

// GiveUpField is "true" if the player is sure.
const GiveUpField = "sure"

// GiveUpForm asks before a game is given up. As a form, its answer can redraw the game's own message.
func GiveUpForm(game ID) Form {
	return Form{ID: game.To(SubmitGiveUp), Title: Say("give_up"), Fields: []Field{{
		Name: GiveUpField, Label: Say("give_up.question"), Help: Say("give_up.help"), Value: "false",
		Choices: []Choice{{"false", Say("give_up.no")}, {"true", Say("give_up.yes")}},
	}}}
}
