// Package fair derives pockets from seeds as GFS/1.0 says, and makes and
// checks the signed records that prove them. It does no I/O of its own.
package fair

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Seed is 64 lowercase hex characters: a server seed, a commitment, an anchor
// or a table seed. It is always hashed as text, never decoded.
type Seed string

const seedLength = 2 * sha256.Size

// The bounds on cuts keep a round's record small enough for a QR code that a
// phone reads off the screen.
const (
	MaxCuts     = 4  // in one round
	MaxCutBytes = 40 // of UTF-8, in one cut
)

// NewSeed draws a seed from entropy.
func NewSeed(entropy io.Reader) (Seed, error) {
	var secret [sha256.Size]byte
	if _, err := io.ReadFull(entropy, secret[:]); err != nil {
		return "", fmt.Errorf("drawing a seed: %w", err)
	}
	return Seed(hex.EncodeToString(secret[:])), nil
}

// Valid reports whether s is exactly 64 lowercase hex characters.
func (s Seed) Valid() bool { return isHex(string(s), seedLength) }

// Commitment is the hash that is shown while s is still secret.
func (s Seed) Commitment() Seed { return hashText(string(s)) }

// Cut is the table seed after a player has cut s with words.
func (s Seed) Cut(words string) Seed { return hashText(string(s) + ":" + words) }

// CheckCut says why words cannot cut the table seed, or returns nil.
func CheckCut(words string) error {
	switch {
	case strings.TrimSpace(words) == "":
		return errors.New("type a few words to cut the seed")
	case len(words) > MaxCutBytes:
		return fmt.Errorf("a cut is at most %d letters, fewer with accents or other scripts", MaxCutBytes)
	case !utf8.ValidString(words), strings.ContainsFunc(words, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return errors.New("a cut may hold only letters, digits, signs and spaces")
	}
	return nil
}

func hashText(text string) Seed {
	var room [2 * seedLength]byte // keeps the usual input off the heap
	sum := sha256.Sum256(append(room[:0], text...))
	return Seed(hex.AppendEncode(room[:0], sum[:]))
}

// hexDigits is a table because a branch on each random digit is mispredicted.
var hexDigits = func() (table [256]bool) {
	for _, digit := range []byte("0123456789abcdef") {
		table[digit] = true
	}
	return table
}()

func isHex(text string, length int) bool {
	for i := range len(text) {
		if !hexDigits[text[i]] {
			return false
		}
	}
	return len(text) == length
}
