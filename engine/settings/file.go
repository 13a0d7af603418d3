package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"roulette/engine/durable"
	"roulette/engine/money"
)

// FileName is the settings file's name in the data folder.
const FileName = "table.toml"

const maxFileBytes = 64 << 10

const preamble = `# The table's settings. Edit them here while the table is stopped, or on the
# console's Settings screen, which writes this file anew. Amounts are in major
# units. A key left out has its usual value.

`

// FileError is a table.toml that cannot be used as it is written.
type FileError struct {
	Path  string
	Cause error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Cause.Error() }
func (e *FileError) Unwrap() error { return e.Cause }

// Load reads table.toml from a data folder.
func Load(dir string) (*Settings, error) {
	path := filepath.Join(dir, FileName)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s, err := Read(file)
	if err != nil {
		return nil, &FileError{path, err}
	}
	return s, nil
}

// Save replaces table.toml, whole or not at all.
func (s *Settings) Save(dir string) error {
	text, err := toml.Marshal(documentOf(s))
	if err != nil {
		return err
	}
	return durable.WriteFile(filepath.Join(dir, FileName), append([]byte(preamble), text...))
}

// Read parses and validates the text of table.toml. An error names its line.
func Read(r io.Reader) (*Settings, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxFileBytes {
		return nil, fmt.Errorf("the file is over %d KiB", maxFileBytes>>10)
	}
	s, err := parse(text)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return nil, fmt.Errorf("line %d: unknown key %q", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		return nil, fmt.Errorf("line %d: %s", line, plainly(syntax))
	}
	if bad, ok := errors.AsType[*Error](err); ok {
		if line := lineOf(text, bad.Key); line > 0 {
			return nil, fmt.Errorf("line %d: %w", line, bad)
		}
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// plainly words the mistakes that people make most.
func plainly(syntax *toml.DecodeError) string {
	text := strings.TrimPrefix(syntax.Error(), "toml: ")
	switch {
	case strings.HasSuffix(text, "at start of value"):
		return "after = and ordinary spaces, write a number, true, false, a list in brackets or text in straight quotes"
	case strings.HasPrefix(text, "expected newline"):
		return "something follows the value: write decimals with a point, and text in quotes"
	}
	return text
}

func parse(text []byte) (*Settings, error) {
	var values map[string]any
	if err := toml.Unmarshal(text, &values); err != nil {
		return nil, err
	}
	var c checker
	c.section("", values, reflect.TypeFor[document]())
	if err := c.result(); err != nil {
		return nil, err
	}
	// The currency comes first, since the usual amounts depend on it.
	var head struct{ Currency string }
	if err := toml.Unmarshal(text, &head); err != nil {
		return nil, err
	}
	currency, currencyErr := money.ParseCurrency(head.Currency)
	d := documentOf(Default(currency))
	switch err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(d); {
	case err != nil:
		return nil, err
	case head.Currency == "":
		return nil, &Error{"currency", "it is needed: put a line such as currency = 'EUR' at the top"}
	case currencyErr != nil:
		return nil, &Error{"currency", currencyErr.Error()}
	}
	return d.settings(currency)
}

// lineOf finds the line that sets a key, or else the line of the nearest table that holds it
// or the first that is set within it.
func lineOf(text []byte, key string) (line int) {
	var parser unstable.Parser
	parser.Reset(text)
	table, seen := "", map[string]int{}
	for parser.NextExpression() {
		expression := parser.Expression()
		path, at := "", 0
		for parts := expression.Key(); parts.Next(); {
			path += strings.ToLower(string(parts.Node().Data)) + "."
			at = parser.Shape(parts.Node().Raw).Start.Line
		}
		switch expression.Kind {
		case unstable.ArrayTable:
			seen[path]++
			path += strconv.Itoa(seen[path]-1) + "."
			table = path
		case unstable.Table:
			table = path
		default:
			path = table + path
		}
		if strings.HasPrefix(key+".", path) || line == 0 && strings.HasPrefix(path, key+".") {
			line = at
		}
	}
	return line
}
