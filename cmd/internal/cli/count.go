package cli

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Count writes a number of things: "1 round", "12,000 rounds".
func Count[Number ~int | ~int64 | ~uint64](n Number, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return message.NewPrinter(language.English).Sprintf("%d %s", int64(n), thing)
}
