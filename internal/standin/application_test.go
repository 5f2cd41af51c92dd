package standin

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommandsForServersTakeServerInstalls(t *testing.T) {
	r := newRig(t, Options{})
	r.SetApplication(Application{UserInstalls: true, NoServerInstalls: true})
	assert.Contains(t, r.register(`{"name":"a","description":"d","integration_types":[0,1]}`), "server installs")
}

func TestALocalizationThatEqualsTheDefaultIsDropped(t *testing.T) {
	r := newRig(t, Options{})
	const localized = `{"de":"same","fr":"autre"}`
	require.Empty(t, r.register(`{"name":"a","description":"same","description_localizations":`+localized+`,"options":[
		{"type":3,"name":"b","description":"same","description_localizations":`+localized+`,
		"choices":[{"name":"same","value":"v","name_localizations":`+localized+`}]}]}`))
	command := r.Commands()[0]
	option := command.Options[0]
	for _, kept := range []map[string]string{command.Descriptions, option.Descriptions, option.Choices[0].Names} {
		assert.Equal(t, map[string]string{"fr": "autre"}, kept)
	}
}

func TestAForumTakesNoMessage(t *testing.T) {
	r := newRig(t, Options{})
	r.Furnish([]Channel{{ID: "77", Server: "1", Holder: Forum}})
	assert.Contains(t, r.request(http.MethodPost, "/channels/77/messages", `{"content":"a"}`), "50008")
}
