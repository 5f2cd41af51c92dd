package chatpage

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// html renders Discord's markdown. Its parser knows no HTML, so a tag stays text.
func (n Names) html(markup string) string {
	if markup == "" {
		return ""
	}
	blocks := ranked(
		subtext{parser.NewATXHeadingParser()}, parser.NewListParser(), parser.NewListItemParser(),
		parser.NewATXHeadingParser(), parser.NewFencedCodeBlockParser(), parser.NewBlockquoteParser(),
		parser.NewParagraphParser())
	inlines := ranked(
		parser.NewCodeSpanParser(), tags{n}, parser.NewLinkParser(), parser.NewAutoLinkParser(),
		parser.NewEmphasisParser())
	markdown := goldmark.New(
		goldmark.WithParser(parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...))),
		goldmark.WithExtensions(extension.Strikethrough),
		goldmark.WithRendererOptions(goldhtml.WithHardWraps()))
	var rendered strings.Builder
	_ = markdown.Convert([]byte(markup), &rendered) // A Builder takes any write.
	return rendered.String()
}

func ranked(parsers ...any) (all []util.PrioritizedValue) {
	for rank, p := range parsers {
		all = append(all, util.Prioritized(p, rank))
	}
	return all
}

// subtext reads a "-# " line as the smallest heading, which Discord does not have.
type subtext struct{ parser.BlockParser }

func (subtext) Trigger() []byte { return []byte{'-'} }

func (subtext) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(line, []byte("-# ")) {
		return nil, parser.NoChildren
	}
	heading := ast.NewHeading(6)
	segment = segment.WithStart(segment.Start + len("-# "))
	heading.Lines().Append(segment.TrimRightSpace(reader.Source()))
	return heading, parser.NoChildren
}

// tags reads mentions and timestamps, and keeps "![" from making a picture, as Discord does.
type tags struct{ Names }

var tag = regexp.MustCompile(`^(?:<(@[!&]?|#)(\d+)>|<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>|!)`)

func (tags) Trigger() []byte { return []byte{'<', '!'} }

func (t tags) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := tag.FindStringSubmatch(string(line))
	if match == nil {
		return nil
	}
	block.Advance(len(match[0]))
	rendered := "!"
	if match[2] != "" {
		rendered = t.mention(match[1], match[2])
	} else if match[3] != "" {
		rendered = fmt.Sprintf(`<time data-seconds="%s" data-style="%s"></time>`, match[3], match[4])
	}
	node := ast.NewString([]byte(rendered))
	node.SetCode(true) // It is written as it is.
	return node
}

// mention gives a user's id too: the page shows that in place of a name which Discord's client would not have.
func (n Names) mention(sign, id string) string {
	name, user := "unknown", ""
	for _, u := range n.Users {
		if u.ID == id {
			name, user = u.Name, ` data-user="`+id+`"`
		}
	}
	for _, channel := range n.Channels {
		if channel.ID == id {
			name = channel.Name
		}
	}
	for _, role := range n.Roles {
		if role.ID == id {
			name = role.Name
		}
	}
	return `<span class="mention"` + user + `>` + sign[:1] + html.EscapeString(name) + `</span>`
}
