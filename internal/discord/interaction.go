package discord

import (
	"cmp"
	"strconv"
	"time"
)

// A Kind is what a person did.
type Kind int

// The kinds of interaction.
const (
	SlashCommand Kind = iota + 1
	Press             // of a button, or of an option of a select
	Submit            // of a modal
	ChatMessage       // which needs no answer
	Autocomplete      // of the option that is being typed
)

// Choice is the key in Interaction.Values of a select's option, and of a chat message's text.
const Choice = ""

// An Interaction is something to reply to.
type Interaction struct {
	ID              uint64
	Kind            Kind
	Server, Channel string // Server is "" in a DM
	User            string
	Locale          string
	// Name is the command's name or the control's custom id.
	Name string
	// Values holds a command's options or a modal's fields, as text.
	Values map[string]string
	// InGroup says that it is in a DM among people, and not in the bot's own.
	InGroup bool
	// ServerInstalled says that the server itself has added the application, with or without the bot user.
	ServerInstalled bool
	// BotInServer says that the bot user is a member. One without any permission to chat here looks like none.
	BotInServer bool
	// OnlyPrivate says that Discord would turn any public answer private. WouldHide tells for one message.
	OnlyPrivate bool
	// Focused is the option that an Autocomplete is about.
	Focused string
	// Names holds the display names of the user, and of those whom options name.
	Names map[string]string
	// Bots holds the users that options name and that are bots.
	Bots map[string]bool
	// OnPrivate says that only the user sees the control's message.
	OnPrivate bool
	// OnV2 says that the control's message is made of components alone, and so takes only such an update.
	OnV2 bool
	// MessageOwner is the user whose interaction the control's message answered.
	MessageOwner string

	member             access            // the user's
	bot                map[string]access // by channel: its own, and those that options name
	mentionable        map[string]bool   // the roles that options name
	byUserAlone        bool              // it is in a server that only a user install reaches
	application, token string
	message            string // identifies the control's message; see wireMessage.key
	messageID          string
	received, created  time.Time
	stale              bool // it seemed too old on arrival
}

// MessageLink returns the address of the control's message, or "" if no control was used.
func (in *Interaction) MessageLink() string {
	if in.messageID == "" {
		return ""
	}
	return "https://discord.com/channels/" + cmp.Or(in.Server, "@me") + "/" + in.Channel + "/" + in.messageID
}

// Since returns the time between the making of an earlier interaction and this, by Discord's clock.
func (in *Interaction) Since(earlierID uint64) time.Duration {
	return sinceEpoch(in.ID) - sinceEpoch(earlierID)
}

// IsSelf reports whether a user is the bot's own, which has its application's id.
func (in *Interaction) IsSelf(user string) bool { return user != "" && user == in.application }

func (in *Interaction) id() string { return strconv.FormatUint(in.ID, 10) }

func (in *Interaction) isButton() bool {
	_, chose := in.Values[Choice]
	return in.Kind == Press && !chose
}
