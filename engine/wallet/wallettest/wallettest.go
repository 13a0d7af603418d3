// Package wallettest writes real journals, entry by entry, for the tests of
// what reads them.
package wallettest

import (
	"database/sql"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/wallet"
)

// Journal is a table whose every seed follows from one number.
type Journal struct {
	Dir    string
	Wallet *wallet.Wallet
	State  wallet.State
	Now    books.Millis // a second later after each entry

	t       testing.TB
	entropy *rand.ChaCha8
	chain   *fair.Chain
}

// New makes a table that has been started, with its first shift open and
// credits on seats 1 and 2. It is closed when the test ends.
func New(t testing.TB, seed byte) *Journal {
	t.Helper()
	return From(t, seed, &books.Genesis{Practice: true, Settings: settings.Practice()})
}

// From is New with another genesis, whose id and table seed it fills in.
func From(t testing.TB, seed byte, genesis *books.Genesis) *Journal {
	t.Helper()
	j := &Journal{Dir: t.TempDir(), t: t, entropy: rand.NewChaCha8([32]byte{seed})}
	j.Now = books.MillisOf(time.Date(2027, time.January, 2, 12, 0, 0, 0, time.UTC))
	tableSeed, err := fair.NewSeed(j.entropy)
	j.check(err)
	genesis.TableID, genesis.TableSeed = "test", tableSeed
	j.check(wallet.Create(j.Dir, j.entropy, j.Now, "table", genesis))
	j.Wallet, j.State, err = wallet.Open(j.Dir)
	j.check(err)
	t.Cleanup(func() { j.check(j.Wallet.Close()) })
	j.Append(&books.Start{}, &books.OpenShift{})
	for seat := range books.SeatNumber(2) {
		j.Append(&books.Cash{Movement: books.BuyIn, Seat: seat + 1, Amount: 1_000_000})
	}
	return j
}

func (j *Journal) check(err error) {
	j.t.Helper()
	if err != nil {
		j.t.Fatal(err)
	}
}

// Append commits entries.
func (j *Journal) Append(bodies ...books.Body) {
	j.t.Helper()
	for _, body := range bodies {
		j.Now += 1000
		var err error
		j.State, err = j.Wallet.Append(j.State, &books.Entry{At: j.Now, Actor: "Supervisor A", Body: body})
		j.check(err)
	}
}

// Configure changes the settings.
func (j *Journal) Configure(change func(*settings.Settings)) {
	changed := j.State.Books.Settings.Clone()
	change(changed)
	j.Append(&books.Configure{Settings: changed})
}

// Reserve starts a round with a slip, such as "17=100 red=500", for each seat
// from 1 up. A seat whose slip is "-" sits the round out.
func (j *Journal) Reserve(slips ...string) {
	j.t.Helper()
	if b := j.State.Books; b.Seal.Commitment == "" && !b.Settings.RealWheel {
		var err error
		j.chain, err = fair.NewChain(j.entropy)
		j.check(err)
		j.Append(&books.NewChain{Anchor: j.chain.Anchor()})
	}
	var reserve books.Reserve
	for i, text := range slips {
		if text != "-" {
			stake := books.Stake{Seat: books.SeatNumber(i + 1)}
			j.check(stake.Slip.UnmarshalText([]byte(text)))
			reserve.Stakes = append(reserve.Stakes, stake)
		}
	}
	j.Append(&reserve)
}

// Seed is the reserved round's server seed.
func (j *Journal) Seed() fair.Seed { return j.chain.Link(j.State.Books.Seal.Position) }

// Play reserves and settles a round.
func (j *Journal) Play(slips ...string) {
	j.t.Helper()
	j.Reserve(slips...)
	j.Append(&books.Settle{Seed: j.Seed()})
}

// The rounds of Eventful that are out of the ordinary.
const (
	CutRound       = 2
	VoidRound      = 3
	RefundedRound  = 4
	CorrectedRound = 6 // on a real wheel, from 5 to a zero that imprisons seat 1's red
	ReleaseRound   = 7 // on a real wheel
	AmericanRound  = 8 // the first of shift 2, a day later
	Rounds         = 9

	// VoidStake is what was staked in the void round, and in the refunded one.
	VoidStake money.Amount = 1000
)

// Eventful makes a journal with every way that a round can go. Seat 2 sits out rounds 2 and 7.
func Eventful(t testing.TB, seed byte) *Journal {
	t.Helper()
	return New(t, seed).Eventful()
}

// Eventful plays the same on a journal that has just been made.
func (j *Journal) Eventful() *Journal {
	j.t.Helper()
	const first, second = "17=100 red=500", "dozen1=100 dozen2=100 dozen3=100 0/1=100"
	j.Play(first, second)
	j.Append(&books.Cut{Seat: 1, Words: `<faites> "vos" jeux`}, &books.Cut{Seat: 2, Words: "幸運"})
	j.Play(first, "-")
	j.Reserve(first, second)
	j.Append(&books.Cancel{Reason: "A chip fell", Seed: j.Seed()})
	j.Reserve(first, second)
	j.Append(&books.Start{}, &books.Cancel{Restart: true, Reason: "restart"}, &books.Checkpoint{})
	j.Play(first, second)

	j.Configure(func(s *settings.Settings) { s.RealWheel, s.ZeroRule = true, rules.Prison })
	j.Append(&books.Cut{Seat: 1, Words: "on a real wheel"})
	j.Reserve(first, second)
	j.Append(&books.Settle{Pocket: 5}, &books.Correct{Round: CorrectedRound, Pocket: 0, Reason: "Misread"})
	j.Reserve("", "-")
	j.Append(&books.Settle{Pocket: 1}, &books.CloseShift{})

	j.Now += books.Millis(24 * time.Hour / time.Millisecond)
	j.Configure(func(s *settings.Settings) { s.RealWheel, s.Wheel = false, rules.American })
	j.Append(&books.OpenShift{})
	j.Play("00=100", second)
	j.Play(first, second)
	j.Append(&books.Cash{Movement: books.CashOut, Seat: 2, Amount: 500}, &books.Checkpoint{}, &books.Stop{})
	return j
}

// Unguarded returns a copy of the journal, without its key, in a new folder,
// and a connection that may change it as someone with the file could.
func (j *Journal) Unguarded(t testing.TB) (dir string, db *sql.DB) {
	t.Helper()
	dir = t.TempDir()
	open := func(dir, statements string, values ...any) *sql.DB {
		db, err := sql.Open("sqlite3", filepath.Join(dir, wallet.JournalFile)+"?_synchronous=OFF")
		if err == nil {
			t.Cleanup(func() { db.Close() })
			_, err = db.Exec(statements, values...)
		}
		if err != nil {
			t.Fatal(err)
		}
		return db
	}
	open(j.Dir, `VACUUM INTO ?`, filepath.Join(dir, wallet.JournalFile))
	return dir, open(dir, `DROP TRIGGER entries_are_not_changed; DROP TRIGGER entries_are_not_removed; DROP TRIGGER entries_are_sound`)
}
