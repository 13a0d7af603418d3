package touch

import (
	"strings"
	"unicode/utf8"
)

// Sentence words an error for the screen.
func Sentence(err error) string { return Punctuate(err.Error()) }

// Punctuate gives any text but an empty one a capital and a full stop.
func Punctuate(text string) string {
	if text == "" {
		return ""
	}
	return Capital(strings.TrimSuffix(text, ".") + ".")
}

// Capital begins text with a capital letter.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
