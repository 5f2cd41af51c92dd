package discord

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const (
	flagPrivate = 1 << 6
	flagV2      = 1 << 15
)

// A body is a message on the wire.
//
// discordgo: its types always write content and embeds, which V2 forbids, and its
// edits have no flags.
type body struct {
	Content         *string                   `json:"content,omitempty"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds,omitzero"`
	Components      []Component               `json:"components"`
	Attachments     []attachment              `json:"attachments"`
	Flags           int                       `json:"flags,omitempty"`
	AllowedMentions allowedMentions           `json:"allowed_mentions"`
	ReplyTo         *reference                `json:"message_reference,omitempty"`
	Nonce           string                    `json:"nonce,omitempty"`
	EnforceNonce    bool                      `json:"enforce_nonce,omitempty"`

	files []File
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type allowedMentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
	Roles []string  `json:"roles,omitempty"`
}

type reference struct {
	Message         string `json:"message_id"`
	FailIfNotExists bool   `json:"fail_if_not_exists"`
}

// body writes empty lists too: an update keeps whatever it leaves out.
func (m *Message) body() *body {
	m = m.fitted()
	b := &body{Components: append([]Component{}, m.Components...), Attachments: []attachment{}, files: m.Files}
	if m.V2 {
		b.Flags = flagV2
	} else {
		b.Content, b.Embeds = &m.Content, append([]*discordgo.MessageEmbed{}, m.Embeds...)
	}
	for i, file := range m.Files {
		b.Attachments = append(b.Attachments, attachment{strconv.Itoa(i), file.Name, file.Description})
	}
	var users []string
	for _, user := range append([]string{m.Ping}, m.PingAll...) {
		if user != "" && len(users) < MostPings && !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	b.AllowedMentions.Users = users
	if m.PingRole != "" {
		b.AllowedMentions.Roles = []string{m.PingRole}
	}
	return b
}

func (f File) isPicture() bool { return strings.HasPrefix(f.ContentType, "image/") }

func (m *Message) hasPictures() bool { return m != nil && slices.ContainsFunc(m.Files, File.isPicture) }

// withoutPictures is for when Discord refuses them, as it is reported to do. The buttons are enough to play on.
func (m *Message) withoutPictures() *Message {
	plain := *m
	plain.Files, plain.Embeds = slices.DeleteFunc(slices.Clone(m.Files), File.isPicture), nil
	isGallery := func(c Component) bool { return c.Type == Gallery }
	plain.Components = slices.DeleteFunc(slices.Clone(m.Components), isGallery)
	for _, embed := range m.Embeds {
		bare := *embed
		bare.Image = nil
		plain.Embeds = append(plain.Embeds, &bare)
	}
	return &plain
}

// newBody is the body of a message that does not exist yet, and so can still be made private.
func (m *Message) newBody() *body {
	b := m.body()
	if m.Private {
		b.Flags |= flagPrivate
	}
	return b
}

func (b *body) uploads() []*discordgo.File {
	uploads := make([]*discordgo.File, len(b.files))
	for i, file := range b.files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return uploads
}
