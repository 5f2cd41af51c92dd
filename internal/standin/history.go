package standin

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// Messages returns what a user sees in a channel, oldest first.
func (d *Discord) Messages(viewer User, channel Channel) []*Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(d.messages[channel.ID]), func(m *Message) bool {
		return m.Private() && m.Origin.User.ID != viewer.ID
	})
}

// Current returns the newest version of a message, or nil if it is gone.
func (d *Discord) Current(m *Message) *Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.find(m.Channel, m.ID)
}

// Restore puts a message that was posted before the stand-in started into a channel.
func (d *Discord) Restore(channel Channel, m *Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.channels[channel.ID] = channel
	d.keep(m)
}

// Delete deletes a message, as a moderator or a dismissal does.
func (d *Discord) Delete(m *Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.messages[m.Channel] = slices.DeleteFunc(d.messages[m.Channel], func(other *Message) bool {
		return other.ID == m.ID
	})
	d.options.OnChange()
}

func (d *Discord) find(channel, id string) *Message {
	if index := d.indexOf(channel, id); index >= 0 {
		return d.messages[channel][index]
	}
	return nil
}

func (d *Discord) indexOf(channel, id string) int {
	return slices.IndexFunc(d.messages[channel], func(m *Message) bool { return m.ID == id })
}

func (d *Discord) keep(m *Message) {
	history := d.messages[m.Channel]
	if index := d.indexOf(m.Channel, m.ID); index >= 0 {
		history[index] = m
	} else {
		d.messages[m.Channel] = append(d.makeRoom(history, m), m)
	}
	d.options.OnChange()
}

// makeRoom drops only a message that the same people see.
func (d *Discord) makeRoom(history []*Message, next *Message) []*Message {
	oldest, alike := 0, 0
	for i, m := range slices.Backward(history) {
		if m.Private() == next.Private() && (!m.Private() || m.Origin.User.ID == next.Origin.User.ID) {
			oldest, alike = i, alike+1
		}
	}
	if alike < d.options.History {
		return history
	}
	return slices.Delete(history, oldest, oldest+1)
}

// A change is a request's message. What it leaves out stays as it was.
type change struct {
	Content         *string      `json:"content"`
	Embeds          *[]Embed     `json:"embeds"`
	Components      *[]Component `json:"components"`
	Attachments     *[]File      `json:"attachments"`
	Flags           int          `json:"flags"`
	TTS             bool         `json:"tts"` // plain discordgo always writes it
	Nonce           string       `json:"nonce"`
	EnforceNonce    bool         `json:"enforce_nonce"`
	AllowedMentions *struct {
		Parse []string `json:"parse"`
		Users []string `json:"users"`
		Roles []string `json:"roles"`
	} `json:"allowed_mentions"`
	Reference *struct {
		Message         string `json:"message_id"`
		FailIfNotExists *bool  `json:"fail_if_not_exists"`
	} `json:"message_reference"`
}

// post keeps a new message of the bot's.
func (d *Discord) post(m Message, c change, uploads []File) (*Message, error) {
	m.ID, m.Author, m.Time, m.Flags = d.newID(), d.Bot, d.options.Clock.Now(), c.Flags
	return d.apply(m, c, uploads)
}

func (d *Discord) edit(channel, id string, c change, uploads []File) (*Message, error) {
	old := d.find(channel, id)
	if old == nil {
		return nil, errUnknownMessage
	}
	if old.Flags&flagV2 != 0 && c.Flags&flagV2 == 0 {
		return nil, errors.New("the Components V2 flag cannot be removed")
	}
	m := *old
	m.Flags |= c.Flags & flagV2
	m.Edits++
	return d.apply(m, c, uploads)
}

func (d *Discord) apply(m Message, c change, uploads []File) (*Message, error) {
	if m.Flags&flagV2 != 0 && (c.Content != nil || c.Embeds != nil) {
		return nil, errors.New("a Components V2 message takes no content or embeds")
	}
	if allowed := c.AllowedMentions; allowed != nil && max(len(allowed.Users), len(allowed.Roles)) > mostMentions {
		return nil, fmt.Errorf("allowed_mentions lists %d users and %d roles at most", mostMentions, mostMentions)
	}
	if c.Content != nil {
		m.Content = *c.Content
	}
	if c.Embeds != nil {
		m.Embeds = *c.Embeds
	}
	if c.Components != nil {
		m.Components = *c.Components
	}
	var err error
	if m.Files, err = d.attach(m.Files, c.Attachments, uploads); err != nil {
		return nil, err
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	m.Pinged = d.pinged(c, &m)
	d.keep(&m)
	return &m, nil
}

// attach piles uploads on the old files unless the request lists what to keep.
func (d *Discord) attach(old []File, listed *[]File, uploads []File) (files []File, err error) {
	if listed == nil {
		files = slices.Clone(old)
		for _, upload := range uploads {
			upload.ID = d.newID()
			files = append(files, upload)
		}
		return files, nil
	}
	for _, entry := range *listed {
		if kept := slices.IndexFunc(old, func(f File) bool { return f.ID == entry.ID }); kept >= 0 {
			files = append(files, old[kept])
		} else if index, err := strconv.Atoi(entry.ID); err == nil && index >= 0 && index < len(uploads) {
			files = append(files, File{d.newID(), entry.Name, entry.Description, uploads[index].Data})
		} else {
			return nil, fmt.Errorf("attachment %q is neither uploaded nor on the message", entry.ID)
		}
	}
	return files, nil
}

const mostMentions = 100

var mention = regexp.MustCompile(`<@(&?)!?(\d+)>|@(everyone|here)`)

// pinged ignores embeds, whose mentions notify nobody.
func (d *Discord) pinged(c change, m *Message) (pinged []string) {
	text := (&Message{Content: m.Content, Components: m.Components}).Text()
	for _, match := range mention.FindAllStringSubmatch(text, -1) {
		who, kind := match[2], "users"
		if match[1] != "" {
			who, kind = "role", "roles"
		} else if match[3] != "" {
			who, kind = "everyone", "everyone"
		}
		mentionable := slices.ContainsFunc(d.roles, func(r Role) bool { return r.ID == match[2] && r.Mentionable })
		if kind != "users" && !mentionable && !d.may(d.channels[m.Channel], MentionEveryone) {
			continue
		}
		allowed := c.AllowedMentions
		if allowed == nil || slices.Contains(allowed.Parse, kind) || slices.Contains(allowed.Users, who) ||
			slices.Contains(allowed.Roles, match[2]) {
			pinged = append(pinged, who)
		}
	}
	return pinged
}
