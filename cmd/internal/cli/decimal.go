package cli

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// decimal reads a whole number in base ten. The parser's own reader takes Go
// literals, so --seat 010 would silently be seat 8.
var decimal = kong.MapperFunc(func(ctx *kong.DecodeContext, into reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, into.Type().Bits())
	if err != nil {
		return fmt.Errorf("%q is not a whole number", text)
	}
	into.SetInt(n)
	return nil
})
