package discord

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (s *script) sendToLobby(m *Message) string {
	id, err := s.client.Send(s.t.Context(), Lobby.ID, "key", m)
	require.NoError(s.t, err)
	return id
}

func TestASentMessageIsEditedWithinTheLimitsAndPingsNoMore(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		m := &Message{Content: s.ada.Mention(), Ping: Ada.ID}
		id := s.sendToLobby(m)
		assert.Equal(t, id, s.sendToLobby(m), "the key is the same")
		assert.Equal(t, []string{Ada.ID}, s.ada.Sees()[0].Pinged)
		for range 12 {
			m.Content += "!"
			require.NoError(t, s.client.EditMessage(t.Context(), Lobby.ID, id, m))
		}
		edited := s.ada.Sees()[0]
		assert.Equal(t, m.Content, edited.Content)
		assert.Empty(t, edited.Pinged)
		assert.Zero(t, s.discord.RateLimited())

		s.discord.Delete(edited)
		require.ErrorIs(t, s.client.EditMessage(t.Context(), Lobby.ID, id, m), ErrNoMessage)
		s.discord.Grant(0)
		require.ErrorIs(t, s.client.EditMessage(t.Context(), Lobby.ID, id, m), ErrNoPermission)
		s.discord.Remove(Lobby)
		require.ErrorIs(t, s.client.EditMessage(t.Context(), Lobby.ID, id, m), ErrNoChannel)
	})
}

func TestEveryRefusalButARateLimitIsFinal(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		m := &Message{Content: "hi"}
		id := s.sendToLobby(m)
		for fault, final := range map[standin.Fault]bool{
			standin.BlockedByAutoMod: true, standin.SendingDisabled: true, standin.HarmfulLink: true,
			{Status: http.StatusRequestEntityTooLarge}:          true,
			{Status: http.StatusTooManyRequests, RetryAfter: 1}: false,
			{Status: http.StatusBadGateway}:                     false,
		} {
			s.discord.Inject(func(standin.Request) standin.Fault { return fault })
			_, sent := s.client.Send(t.Context(), Lobby.ID, "other", m)
			for _, err := range []error{sent, s.client.EditMessage(t.Context(), Lobby.ID, id, m)} {
				require.Error(t, err)
				assert.Equal(t, final, errors.Is(err, ErrRefused), err)
				assert.Equal(t, fault.Code, RefusalCode(err))
			}
		}
	})
}

func TestAMessagePingsAHundredUsersAtMost(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		m := &Message{Ping: "1"}
		for user := range 120 {
			m.PingAll = append(m.PingAll, strconv.Itoa(user+1))
		}
		m.Content = "<@" + strings.Join(m.PingAll, "> <@") + ">"
		s.sendToLobby(m)
		assert.Equal(t, m.PingAll[:100], s.ada.Sees()[0].Pinged)
	})
}
