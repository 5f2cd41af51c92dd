package discord

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The examples have every field of Discord's documentation, which the stand-in's events do not.
func TestExamplePayloadsDecode(t *testing.T) {
	type values = map[string]string
	for name, want := range map[string]Interaction{
		"slash_guild":        {Kind: SlashCommand, Name: "mines", Values: values{"mines": "4"}},
		"slash_dm":           {Kind: SlashCommand, Name: "guess", Values: values{"number": "42"}},
		"button_legacy":      {Kind: Press, Name: "race:r1:2", Values: values{}},
		"button_v2":          {Kind: Press, Name: "mines:g1:12", Values: values{}},
		"select_v2":          {Kind: Press, Name: "mines:g1:level", Values: values{Choice: "hard"}},
		"modal_submit_label": {Kind: Submit, Name: "guess:g2:answer", Values: values{"number": "42", "hints": "on"}},
	} {
		in := decodeExample(t, name)
		assert.Equal(t, want, Interaction{Kind: in.Kind, Name: in.Name, Values: in.Values})
		assert.Equal(t, "1300000000000000300", in.User, name)
		assert.Equal(t, name == "slash_dm", in.Server == "", name)
		assert.Equal(t, in.Kind != SlashCommand, in.message == "1400000000000000001", name)
	}
	assert.Equal(t, "racer", decodeExample(t, "autocomplete").Focused)
}

func decodeExample(t *testing.T, name string) *Interaction {
	raw, err := os.ReadFile("testdata/" + name + ".json")
	require.NoError(t, err)
	in, err := decodeInteraction(raw)
	require.NoError(t, err)
	return in
}
