package settings

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// shape checks that a value of the file is of the kind that its key takes. The
// decoder would answer in Go's words, and would let some mistakes through: a
// corner with one number, or a key set again in other letters.
func (c *checker) shape(key string, value any, want reflect.Type) {
	is := func(kinds ...reflect.Kind) bool { return slices.Contains(kinds, reflect.ValueOf(value).Kind()) }
	switch list, isList := value.([]any); {
	case want == reflect.TypeFor[literal]():
		c.that(is(reflect.String, reflect.Int64, reflect.Float64), key, "write one number, or text in quotes")
	case want.Kind() == reflect.String:
		c.that(is(reflect.String), key, "write text in quotes")
	case want.Kind() == reflect.Bool:
		c.that(is(reflect.Bool), key, "write true or false, without quotes")
	case want.Kind() == reflect.Int:
		c.that(is(reflect.Int64), key, "write a whole number, without quotes")
	case want.Kind() == reflect.Float64:
		c.that(is(reflect.Int64, reflect.Float64), key, "write a number, without quotes")
	case want.Kind() == reflect.Struct:
		section, ok := value.(map[string]any)
		c.that(ok, key, "it is a section: write its name in brackets, and its keys on the lines below")
		c.section(key+".", section, want)
	case !isList && want == reflect.TypeFor[[]Device]():
		c.shape(key, value, want.Elem()) // The decoder takes [devices] for a list of one.
	case want.Kind() == reflect.Array && len(list) != want.Len():
		c.that(false, key, "write two numbers in brackets, such as [0.1, 0.9]")
	default:
		c.that(isList, key, "write a list in brackets, with commas between its values")
		for i, item := range list {
			c.shape(key+"."+strconv.Itoa(i), item, want.Elem())
		}
	}
}

// section leaves unknown keys to the decoder, which knows their lines.
func (c *checker) section(prefix string, section map[string]any, want reflect.Type) {
	for field := range want.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		spellings := slices.DeleteFunc(slices.Collect(maps.Keys(section)), func(key string) bool { return !strings.EqualFold(key, name) })
		c.that(len(spellings) < 2, prefix+name, "it is set twice")
		for _, key := range spellings {
			c.shape(prefix+name, section[key], field.Type)
		}
	}
}
