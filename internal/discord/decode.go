package discord

import (
	"cmp"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// discordgo: it cannot decode Components V2 or label modals, and hands on an
// empty interaction for them, so we decode the raw event.
type wireInteraction struct {
	ID             uint64                    `json:"id,string"`
	Application    string                    `json:"application_id"`
	Type           discordgo.InteractionType `json:"type"`
	Token          string                    `json:"token"`
	Locale         string                    `json:"locale"`
	Server         string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Channel        wireChannel               `json:"channel"`
	Context        int                       `json:"context"`
	Installs       map[string]string         `json:"authorizing_integration_owners"`
	BotPermissions *int64                    `json:"app_permissions,string"`
	User           wireUser                  `json:"user"`
	Member         struct {
		User        wireUser `json:"user"`
		Nick        string   `json:"nick"`
		Permissions int64    `json:"permissions,string"`
	} `json:"member"`
	Message wireMessage `json:"message"`
	Data    struct {
		Name     string   `json:"name"`
		CustomID string   `json:"custom_id"`
		Values   []string `json:"values"`
		Options  []struct {
			Name    string    `json:"name"`
			Value   wireValue `json:"value"`
			Focused bool      `json:"focused"`
		} `json:"options"`
		Labels []struct {
			Component struct {
				CustomID string    `json:"custom_id"`
				Value    wireValue `json:"value"`
				Values   []string  `json:"values"` // of a select
			} `json:"component"`
		} `json:"components"`
		Resolved struct {
			Users    map[string]wireUser    `json:"users"`
			Members  map[string]wireMember  `json:"members"`
			Channels map[string]wireChannel `json:"channels"`
			Roles    map[string]struct {
				Mentionable bool `json:"mentionable"`
			} `json:"roles"`
		} `json:"resolved"`
	} `json:"data"`
}

type wireChannel struct {
	ID   string                `json:"id"`
	Type discordgo.ChannelType `json:"type"`
	// BotPermissions come with a channel that an option names, if the bot is in its server.
	BotPermissions *int64 `json:"app_permissions,string"`
}

type wireUser struct {
	ID          string `json:"id"`
	Bot         bool   `json:"bot"`
	Name        string `json:"username"`
	DisplayName string `json:"global_name"`
}

type wireMember struct {
	Nick string `json:"nick"`
}

func (u wireUser) shownAs(nick string) string { return cmp.Or(nick, u.DisplayName, u.Name) }

type wireMessage struct {
	ID     string `json:"id"`
	Flags  int    `json:"flags"`
	Origin struct {
		ID   string   `json:"id"`
		User wireUser `json:"user"`
	} `json:"interaction_metadata"`
}

// key prefers the id of the interaction that the message answered, because that
// is known before the message exists.
func (m wireMessage) key() string { return cmp.Or(m.Origin.ID, m.ID) }

// A wireValue is a JSON string, number or boolean as text, and null as "".
type wireValue string

func (v *wireValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = wireValue(data)
	return nil
}

var kinds = map[discordgo.InteractionType]Kind{
	discordgo.InteractionApplicationCommand:             SlashCommand,
	discordgo.InteractionMessageComponent:               Press,
	discordgo.InteractionModalSubmit:                    Submit,
	discordgo.InteractionApplicationCommandAutocomplete: Autocomplete,
}

// decodeInteraction returns nil for a type that we never ask for.
func decodeInteraction(raw []byte) (*Interaction, error) {
	var w wireInteraction
	if err := json.Unmarshal(raw, &w); err != nil || kinds[w.Type] == 0 {
		return nil, err
	}
	in := &Interaction{
		ID: w.ID, Kind: kinds[w.Type], Server: w.Server, Channel: cmp.Or(w.Channel.ID, w.ChannelID), Locale: w.Locale,
		User: cmp.Or(w.Member.User.ID, w.User.ID), Name: cmp.Or(w.Data.CustomID, w.Data.Name),
		Values: map[string]string{}, Bots: map[string]bool{}, Names: map[string]string{},
		InGroup:   w.Context == inOtherDMs,
		OnPrivate: w.Message.Flags&flagPrivate != 0, MessageOwner: w.Message.Origin.User.ID,
		OnV2:        w.Message.Flags&flagV2 != 0,
		application: w.Application, token: w.Token, message: w.Message.key(), messageID: w.Message.ID,
		mentionable: map[string]bool{},
	}
	in.readAccess(&w)
	for _, option := range w.Data.Options {
		in.Values[option.Name] = string(option.Value)
		if option.Focused {
			in.Focused = option.Name
		}
	}
	for _, label := range w.Data.Labels {
		if label.Component.CustomID != "" { // A text display comes back too, with no field.
			in.Values[label.Component.CustomID] = string(label.Component.Value)
		}
		for _, chosen := range label.Component.Values {
			in.Values[label.Component.CustomID] = chosen
		}
	}
	for _, chosen := range w.Data.Values {
		in.Values[Choice] = chosen
	}
	for id, user := range w.Data.Resolved.Users {
		in.Bots[id], in.Names[id] = user.Bot, user.shownAs(w.Data.Resolved.Members[id].Nick)
	}
	in.Names[in.User] = cmp.Or(w.Member.User, w.User).shownAs(w.Member.Nick)
	for id, role := range w.Data.Resolved.Roles {
		in.mentionable[id] = role.Mentionable
	}
	return in, nil
}

// decodeChat returns nil for what no person typed.
func decodeChat(raw []byte) (*Interaction, error) {
	var w struct {
		ID      uint64                `json:"id,string"`
		Type    discordgo.MessageType `json:"type"`
		Server  string                `json:"guild_id"`
		Channel string                `json:"channel_id"`
		Webhook string                `json:"webhook_id"`
		Author  wireUser              `json:"author"`
		Member  wireMember            `json:"member"`
		Content string                `json:"content"`
	}
	err := json.Unmarshal(raw, &w)
	isTyped := w.Type == discordgo.MessageTypeDefault || w.Type == discordgo.MessageTypeReply
	if err != nil || w.Author.Bot || w.Webhook != "" || !isTyped {
		return nil, err
	}
	return &Interaction{
		ID: w.ID, Kind: ChatMessage, Server: w.Server, Channel: w.Channel, User: w.Author.ID,
		Values: map[string]string{Choice: w.Content},
		Names:  map[string]string{w.Author.ID: w.Author.shownAs(w.Member.Nick)},
	}, nil
}
