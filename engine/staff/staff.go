// Package staff knows the people who work a table: their roles, their PINs
// and how long wrong tries lock them out.
package staff

import (
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"
)

// Role is what a member of staff may do.
type Role string

// The roles. A supervisor may do all that the other two may.
const (
	Croupier   Role = "croupier"
	Supervisor Role = "supervisor"
	Technician Role = "technician"
)

// Roles lists every role.
var Roles = []Role{Croupier, Supervisor, Technician}

// Covers reports whether someone in this role may do the work of another.
func (r Role) Covers(work Role) bool { return r == work || r == Supervisor }

// Member is one named person.
type Member struct {
	Name string `json:"name"`
	Role Role   `json:"role"`
}

// PIN is a member's secret number. It prints as stars.
type PIN string

func (PIN) String() string { return "****" }

// The length of a PIN, in digits.
const (
	MinPIN = 4
	MaxPIN = 12
)

// Check refuses what cannot be a PIN.
func (p PIN) Check() error {
	if len(p) < MinPIN || len(p) > MaxPIN || strings.Trim(string(p), "0123456789") != "" {
		return fmt.Errorf("a PIN is %d to %d digits", MinPIN, MaxPIN)
	}
	return nil
}

// Hash is a PIN after Argon2id, with the costs that it was made with.
type Hash struct {
	Passes    uint32 `json:"passes"`
	MemoryKiB uint32 `json:"memoryKiB"`
	Salt      []byte `json:"salt"`
	Sum       []byte `json:"sum"`
}

// Hash hashes the PIN under a new salt.
func (p PIN) Hash(entropy io.Reader) (Hash, error) {
	if err := p.Check(); err != nil {
		return Hash{}, err
	}
	h := Hash{Passes: 2, MemoryKiB: 19 << 10, Salt: make([]byte, 16)}
	if _, err := io.ReadFull(entropy, h.Salt); err != nil {
		return Hash{}, errors.Join(errors.New("no salt for the PIN"), err)
	}
	h.Sum = h.sum(p)
	return h, nil
}

// Matches reports whether the hash was made from that PIN.
func (h Hash) Matches(p PIN) bool {
	return h.Passes > 0 && subtle.ConstantTimeCompare(h.sum(p), h.Sum) == 1
}

func (h Hash) sum(p PIN) []byte {
	return argon2.IDKey([]byte(p), h.Salt, h.Passes, h.MemoryKiB, 1, 32)
}

// Lockout is how long someone must wait after that many wrong PINs in a row:
// 30 seconds after the third, doubling to about an hour.
func Lockout(failures int) time.Duration {
	if failures < 3 {
		return 0
	}
	return 30 * time.Second << min(failures-3, 7)
}
