package chatpage

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/standin"
)

func TestMarkdown(t *testing.T) {
	names := Names{
		Users:    []standin.User{{ID: "1", Name: "Owl"}},
		Channels: []standin.Channel{{ID: "2", Name: "games"}},
		Roles:    []standin.Role{{ID: "3", Name: "players"}},
	}
	for markup, want := range map[string]string{
		"**a** ~~b~~\n`c`":             "<p><strong>a</strong> <del>b</del><br>\n<code>c</code></p>",
		"a\n-# small\n- item":          "<p>a</p>\n<h6>small</h6>\n<ul>\n<li>item</li>\n</ul>",
		"<@1>":                         `<p><span class="mention" data-user="1">@Owl</span></p>`,
		"<#2>":                         `<p><span class="mention">#games</span></p>`,
		"<@&3>":                        `<p><span class="mention">@players</span></p>`,
		"<@9>":                         `<p><span class="mention">@unknown</span></p>`,
		"<t:5:R>":                      `<p><time data-seconds="5" data-style="R"></time></p>`,
		`\<\@9\> \*\*a\*\*`:            "<p>&lt;@9&gt; **a**</p>",
		"<img src=x onerror=alert(1)>": "<p>&lt;img src=x onerror=alert(1)&gt;</p>",
		"![a](b) [c](javascript:d)":    `<p>!<a href="b">a</a> <a href="">c</a></p>`,
	} {
		assert.Equal(t, want, strings.TrimSpace(names.html(markup)))
	}
}
