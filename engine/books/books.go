// Package books is the table's accounts as a pure function of its journal.
// Every rule about money lives here once: the table uses Post to make an
// entry, and start-up and the audit use Replay to check one.
package books

import (
	"fmt"
	"slices"

	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

// HistoryLength is how many of the last pockets the books keep.
const HistoryLength = 200

// Books is all that the journal says, up to some entry. Apart from Seats,
// what it points to is replaced and never changed, so clones can share it.
type Books struct {
	TableID      string             `json:"tableId"`
	Signer       string             `json:"signer"`
	Practice     bool               `json:"practice"`
	Epoch        Epoch              `json:"epoch,omitempty"`
	Unreconciled bool               `json:"unreconciled,omitempty"` // restored, and no supervisor has confirmed the seats
	Running      bool               `json:"running"`                // started, and not stopped cleanly
	Paused       bool               `json:"paused,omitempty"`
	Settings     *settings.Settings `json:"settings"`
	Staff        []Employee         `json:"staff,omitempty"`
	Terminals    []Terminal         `json:"terminals,omitempty"`

	Seats    []Seat          `json:"seats"`
	Accounts [4]money.Amount `json:"accounts"` // held, prison, house, cash
	Meters   Meters          `json:"meters"`
	Slips    int64           `json:"slips"`
	Shifts   ShiftNumber     `json:"shifts"`
	Shift    *Shift          `json:"shift,omitempty"` // the open one

	Round       RoundNumber    `json:"round"` // open or reserved
	Seal        Seal           `json:"seal"`  // of the next round to be reserved
	Reserved    *Round         `json:"reserved,omitempty"`
	Last        *Round         `json:"last,omitempty"` // the last that ended
	Correctable bool           `json:"correctable,omitempty"`
	History     []rules.Pocket `json:"history,omitempty"` // newest first
}

// Seat is one place at the table, and its present player's sitting.
type Seat struct {
	Balance     money.Amount `json:"balance"`
	Prison      rules.Slip   `json:"prison,omitempty"`
	Sitting     int64        `json:"sitting,omitempty"`    // the slip of the player's first buy-in; 0 if the seat is free
	Since       Millis       `json:"since,omitempty"`      // when they sat down
	FirstRound  RoundNumber  `json:"firstRound,omitempty"` // the first they could have played
	Net         money.Amount `json:"net,omitempty"`        // their returns less their stakes
	Preferences *Preferences `json:"preferences,omitempty"`
	Last        *Play        `json:"last,omitempty"`      // their last settled round
	LastRound   RoundNumber  `json:"lastRound,omitempty"` // the last that anyone played here
}

// Taken reports whether someone sits here.
func (s *Seat) Taken() bool { return s.Sitting != 0 }

// SatIn reports whether the seat's present player was already here in that round.
func (s *Seat) SatIn(round RoundNumber) bool { return s.Taken() && s.FirstRound <= round }

// Seal is what fixes a round's pocket before the first chip.
type Seal struct {
	Anchor     fair.Seed `json:"anchor,omitempty"`
	Position   int       `json:"position,omitempty"`
	Commitment fair.Seed `json:"commitment,omitempty"` // empty when there is no chain, or the wheel is real
	SeedBefore fair.Seed `json:"seedBefore,omitempty"` // the table seed before Cuts, if there are any
	Cuts       []string  `json:"cuts,omitempty"`
	TableSeed  fair.Seed `json:"tableSeed"`
}

// Seat returns a seat by its number, or an error that says there is none.
func (b *Books) Seat(n SeatNumber) (*Seat, error) {
	if n < 1 || int(n) > b.Settings.Seats {
		return nil, fmt.Errorf("there is no seat %d: the table has %d", n, b.Settings.Seats)
	}
	return &b.Seats[n-1], nil
}

// Mode is "practice" or "live".
func (b *Books) Mode() string { return either(b.Practice, "practice", "live") }

// Balance returns an account's balance.
func (b *Books) Balance(a Account) money.Amount { return *b.account(a) }

func (b *Books) account(a Account) *money.Amount {
	if a > 0 {
		return &b.Seats[a-1].Balance
	}
	return &b.Accounts[-a]
}

// Owed is all that belongs to players: balances, held stakes and prison.
func (b *Books) Owed() money.Amount { return -b.Balance(House) - b.Balance(Drawer) }

// Clone returns books that can take entries without changing b.
func (b *Books) Clone() *Books {
	clone := *b
	clone.Seats = slices.Clone(b.Seats)
	return &clone
}

// Post applies a new entry, and fills in its round, its postings and the parts
// of its body that follow from the books. After an error the books are spoilt,
// so post to a Clone.
func (b *Books) Post(e *Entry) error { return (&change{Books: b, entry: e}).run() }

// Replay applies a stored entry, and fails if the entry breaks a rule or
// differs in any way from what Post would have filled in.
func (b *Books) Replay(e *Entry) error { return (&change{Books: b, entry: e, replay: true}).run() }
