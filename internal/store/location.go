package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
)

// keywords is PostgreSQL's other form of address, as in host=db user=parlor.
var keywords = regexp.MustCompile(`^([a-z_]+\s*=.*\s)?(host|hostaddr|port|user|password|dbname|sslmode|service)\s*=`)

// IsSQLite reports whether a location names an SQLite file, and not a PostgreSQL database.
// A file that exists holds somebody's games, whatever its name looks like.
func IsSQLite(location string) bool {
	if strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://") {
		return false
	}
	return !keywords.MatchString(location) || Exists(location)
}

// Exists reports whether there is a file at a path.
func Exists(path string) bool {
	file, err := os.Stat(path)
	return err == nil && file.Mode().IsRegular()
}

var tokenShape = regexp.MustCompile(`^[\w-]{20,}\.[\w-]{5,}\.[\w-]{25,}$`)

var mistakes = []struct {
	pattern *regexp.Regexp
	cause   string
}{
	{
		regexp.MustCompile(`\pC`),
		`it holds a control character, which is what \b, \n or \t become between double quotes; ` +
			"put a path in single quotes",
	},
	{
		regexp.MustCompile(`^\$[({\w]|\$\{|%\w+%|\{\{|^[A-Z_]+_URL$|^<.*>$|^(null|undefined)$`),
		"it holds a variable that nothing has filled in",
	},
	{regexp.MustCompile(`\s#`), "it holds a comment"},
	{tokenShape, "it looks like the bot's token"},
	{regexp.MustCompile(`^~([/\\]|$)`), "only a shell knows what ~ stands for; write the folder out"},
	{regexp.MustCompile(`^(?i):memory:$`), "a database in memory would lose every game at a restart"},
	{regexp.MustCompile(`^(?i)(sqlite3?(:|$)|file:)|\?\w+=`), "an SQLite file is named by its path alone"},
	{
		regexp.MustCompile(`^(?i)postgres(ql)?(:|//|$)|^[\w ]+=|^[\w.-]{2,}:.*@|^[\w.-]{2,}:\d+(/|$)`),
		"it looks like a server's address; write that as postgres://user:password@host/database",
	},
}

var windowsPath = regexp.MustCompile(`^[A-Za-z]:[\\/]|^[^/]*\\`)

// CheckName says why the path of an SQLite file was plainly not meant as one. It never repeats the path.
func CheckName(path string) error {
	for _, mistake := range mistakes {
		if mistake.pattern.MatchString(path) {
			return errors.New(mistake.cause)
		}
	}
	if filepath.Separator == '/' && windowsPath.MatchString(path) {
		return errors.New("it is a Windows path, and this system is not Windows")
	}
	if file, err := os.Stat(path); err == nil && !file.Mode().IsRegular() {
		return errors.New("it is a folder or a device; name a file")
	}
	return nil
}

// Describe names a database for people, without its password.
func Describe(location string) string {
	if !IsSQLite(location) {
		config, err := parsePostgres(location)
		if err != nil {
			return "PostgreSQL"
		}
		return fmt.Sprintf("PostgreSQL database %s on %s, port %d, as %s",
			cmp.Or(config.Database, config.User), config.Host, config.Port, config.User)
	}
	if CheckName(location) != nil && (strings.ContainsAny(location, "=@") || tokenShape.MatchString(location)) {
		return "SQLite file whose name may hold a password"
	}
	absolute, _ := filepath.Abs(location) // It fails only without a working folder.
	return "SQLite file " + absolute
}

func parsePostgres(address string) (*pgx.ConnConfig, error) {
	if keywords.MatchString(address) && strings.Count(strings.ReplaceAll(address, `\'`, ""), "'")%2 == 1 {
		address += "'" // A setting loses the quotes at its ends, even one that closes a password.
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// Its message repeats the address, and cannot be sure to find the password in a broken one.
		return nil, errors.New("its address is not valid, or names a file that cannot be read; " +
			"in a URL, a password's special characters must be percent-encoded")
	}
	// After a wrong separator the password is part of another value, and errors would show it.
	shown := fmt.Sprint(config.Host, config.User, config.Database, config.RuntimeParams)
	if strings.Contains(strings.ToLower(shown), "password=") {
		return nil, errors.New("in its address, the password runs into the value before it; " +
			"put a space between keywords, and give each a value")
	}
	return config, nil
}
