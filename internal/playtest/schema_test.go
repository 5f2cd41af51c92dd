package playtest

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/standin"
)

func TestTheSchemaCatchesWhatTheStandInsOwnRulesDoNot(t *testing.T) {
	if os.Getenv(schemaVariable) == "" {
		t.Skip(schemaVariable + " does not name Discord's request schemas")
	}
	require.NoError(t, checkSchema(standin.ChatMessage, []byte(`{"embeds":[{"title":"t","color":16777215}]}`)))
	assert.ErrorContains(t, checkSchema(standin.ChatMessage, []byte(`{"embeds":[{"title":"t","color":16777216}]}`)),
		"jsonschema")
}
