package discord

import "time"

// A Reply answers an interaction. The zero Reply sends nothing.
//
// With Update and Send, the new message follows the update. With Update and Modal, the update follows the modal.
type Reply struct {
	Send   *Message
	Update *Message // replaces the message of the control that was used
	Modal  *Modal
	// Reaction answers a chat message in place of Send, where the bot may react. It needs no Send.
	Reaction string
	// Suggestions answer an Autocomplete, which takes nothing else.
	Suggestions []OptionChoice
	// Retire gives an earlier message its last edit, once Discord has taken the new one.
	Retire *Retirement
	// IfLost is called if Discord does not take the answer.
	IfLost func()
	// Acknowledge answers a control with no change at all.
	Acknowledge bool
	// Later says that this reply is only expected. Discord is told to wait, and gets what Later returns.
	Later func() Reply
	// Status labels the interaction for Options.OnAnswer.
	Status Status
}

// A Retirement is the last edit of a message, some time after the reply that takes its place.
type Retirement struct {
	Token   Token
	Message *Message
	After   time.Duration
}

// A Status is how an interaction ended.
type Status string

// The statuses.
const (
	StatusPlayed     Status = "played"
	StatusRefused    Status = "refused" // such as for bad input
	StatusSuggested  Status = "suggested"
	StatusLimited    Status = "limited" // past a user's allowance
	StatusFailed     Status = "failed"  // an apology for our error
	StatusUnanswered Status = "unanswered"
)

// A Token edits one message, for TokenLife after its interaction.
type Token struct {
	Application, Secret string
	// Message tells this message from others, whichever token edits it.
	Message string
}

// TokenLife is Discord's.
const TokenLife = 15 * time.Minute

// TokenFor returns the token of the message that a reply updates or, failing that, posts.
func (in *Interaction) TokenFor(reply Reply) Token {
	if reply.Update == nil && reply.Send != nil {
		return Token{in.application, in.token, in.id()}
	}
	return Token{in.application, in.token, in.message}
}
