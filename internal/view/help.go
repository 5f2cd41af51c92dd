package view

// The name of /help, and the verb of its menu.
const (
	HelpCommand = "help"
	ChooseTopic = "topic"
)

// Help is the start of /help, or one of its topics.
type Help struct {
	Commands []Command
	Topic    string // "" for the start
	// SetUp offers the form that sets the daily post up.
	SetUp bool
	// InChat says that a number in this channel's chat is a guess.
	InChat        bool
	PrivacyPolicy string
}

// A Topic is one thing that /help explains. Its title has the key help.<name>, and its text help.<name>.text.
type Topic struct {
	Name    string
	Buttons []Button
	// InChat says that its game can be played in chat.
	InChat bool
}

// PuzzleTopic explains a command's puzzle, and leads to one of each level and to its lesson.
func PuzzleTopic(name, command string) Topic {
	var buttons []Button
	for _, level := range PuzzleLevels {
		buttons = append(buttons, Button{ID: PractiseButton(command, level).ID, Label: "level." + level, Style: Blue})
	}
	lesson := Button{ID: ID{command, NoGame, Teach, nil}, Label: "help.lesson", Style: Green}
	return Topic{Name: name, Buttons: append(buttons, lesson)}
}

// StartPlain is the verb of a PlainButton.
const StartPlain = "plain"

// PlainButton starts the game that a command does without any option.
func PlainButton(command, label string) Button {
	return Button{ID: ID{command, NoGame, StartPlain, nil}, Label: label, Style: Grey}
}
