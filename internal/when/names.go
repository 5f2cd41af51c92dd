package when

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/parlorbot/parlor/internal/typed"
)

// zoneList has the names of Go's own zone database, which cannot list them. It leaves out Factory, which is no place,
// the offsets, whose signs are the wrong way round, and abbreviations such as EST, which lack their summer time.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep -vE 'Factory|GMT.|^.[ES]T$' | sort > zones.txt"
//go:embed zones.txt
var zoneList string

// aliasList has a zone on each line, and after a colon what else people call it.
//
//go:embed aliases.txt
var aliasList string

// A zoneName is one thing that people call a zone.
type zoneName struct {
	zone   string
	simple string
	alias  string // as it is written, unless it is a part of the zone's own name
}

// zoneNames has the aliases first: of zones with the same name and the same clock, the first is taken.
var zoneNames = sync.OnceValue(func() (names []zoneName) {
	for line := range strings.Lines(aliasList) {
		zone, aliases, _ := strings.Cut(strings.TrimSpace(line), ": ")
		for alias := range strings.SplitSeq(aliases, ", ") {
			names = append(names, zoneName{zone, simplify(alias), alias})
		}
	}
	for zone := range strings.FieldsSeq(zoneList) {
		names = append(names, zoneName{zone: zone, simple: simplify(path.Base(zone))})
		names = append(names, zoneName{zone: zone, simple: simplify(zone)})
	}
	return names
})

// Unicode does not take these letters apart into a plain one and an accent.
var plainLetters = strings.NewReplacer("ß", "ss", "ł", "l", "ø", "o", "ı", "i", "đ", "d")

// simplify keeps letters and digits, without case or accents, so that São Paulo is Sao_Paulo.
func simplify(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, norm.NFD.String(plainLetters.Replace(typed.Fold(name))))
}

// A Suggestion is a zone for somebody who is still typing. ReadZone takes either of its fields.
type Suggestion struct {
	// Zone is the name to store.
	Zone string
	// Label has the time of day too, by which people know their zone, and the alias that was found.
	Label string
}

var commonZones = []string{
	"UTC", "Europe/London", "Europe/Berlin", "America/New_York", "America/Chicago", "America/Los_Angeles",
	"America/Sao_Paulo", "Asia/Kolkata", "Asia/Tokyo", "Australia/Sydney",
}

// SuggestZones returns at most so many zones that half-typed text may mean, the likeliest first.
func SuggestZones(text string, now time.Time, most int) (suggestions []Suggestion) {
	for _, name := range namesLike(withoutRemark(text)) {
		if len(suggestions) == most {
			break
		}
		if slices.ContainsFunc(suggestions, func(s Suggestion) bool { return s.Zone == name.zone }) {
			continue
		}
		remark := now.In(Zone(name.zone)).Format("15:04")
		if name.alias != "" && name.alias != name.zone {
			remark += ", " + name.alias
		}
		suggestions = append(suggestions, Suggestion{name.zone, name.zone + " (" + remark + ")"})
	}
	return suggestions
}

// namesLike returns the names that are the text, then those that begin with it, and then those that hold it.
func namesLike(text string) (names []zoneName) {
	offset, isOffset := readOffset(text)
	if isOffset {
		return []zoneName{{zone: offsetName(offset)}}
	}
	wanted := simplify(text)
	if wanted == "" {
		for _, zone := range commonZones {
			names = append(names, zoneName{zone: zone})
		}
		return names
	}
	var beginning, aliases, holding []zoneName
	for _, name := range zoneNames() {
		switch {
		case name.simple == wanted:
			names = append(names, name)
		case strings.HasPrefix(name.simple, wanted) && name.alias == "":
			beginning = append(beginning, name)
		case strings.HasPrefix(name.simple, wanted):
			aliases = append(aliases, name)
		case strings.Contains(name.simple, wanted):
			holding = append(holding, name)
		}
	}
	return slices.Concat(names, beginning, aliases, holding)
}
