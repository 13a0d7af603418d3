// Package pairing is the code that a new terminal shows and a supervisor types.
//
// A code has three parts. The tag comes from the handshake, so a table finds a
// waiting terminal by it only if no one sits between them. The secret is known
// to the terminal alone until the table sends it back, which shows the terminal
// that a supervisor typed it there. The last character catches slips of the finger.
package pairing

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

const (
	// Alphabet is Crockford's base 32, which has no I, L, O or U.
	Alphabet     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	tagLength    = 6
	secretLength = 5
	// Length is the number of characters in a code, without its dashes.
	Length = tagLength + secretLength + 1
	// Group is how many are shown together.
	Group = 4
)

// Code is a pairing code, without its dashes.
type Code string

// Tag is the part of a code that both ends work out from their handshake.
type Tag string

// TagOf reads a tag from the start of a digest.
func TagOf(digest [32]byte) Tag { return Tag(spell(digest[:tagLength])) }

// New returns a code with that tag and a new secret.
func New(tag Tag) Code {
	var secret [secretLength]byte
	rand.Read(secret[:])
	body := string(tag) + spell(secret[:])
	return Code(body + check(body))
}

// Tidy undoes how people type: in any case, with or without spaces and dashes,
// and with letters for the digits that they look like.
func Tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, text)
}

// Parse reads a code as people type it.
func Parse(text string) (Code, error) {
	code := Tidy(text)
	if len(code) != Length || strings.Trim(code, Alphabet) != "" {
		return "", fmt.Errorf("a terminal's code is %d letters and digits", Length)
	}
	if code[Length-1:] != check(code[:Length-1]) {
		return "", errors.New("that code is mistyped: compare it with the terminal's screen")
	}
	return Code(code), nil
}

// Tag returns the code's tag.
func (c Code) Tag() Tag { return Tag(c[:min(len(c), tagLength)]) }

// String writes the code in groups.
func (c Code) String() string {
	if len(c) != Length {
		return string(c)
	}
	return string(c[:Group] + "-" + c[Group:2*Group] + "-" + c[2*Group:])
}

func spell(random []byte) string {
	text := make([]byte, len(random))
	for i, b := range random {
		text[i] = Alphabet[int(b)%len(Alphabet)]
	}
	return string(text)
}

// check uses odd weights, so that any one wrong character changes it.
func check(body string) string {
	sum := 0
	for i, r := range body {
		sum += (2*i + 1) * strings.IndexRune(Alphabet, r)
	}
	return spell([]byte{byte(sum)})
}
