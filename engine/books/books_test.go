package books

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

var seed = fair.Seed(strings.Repeat("5c", 32))

// reserved returns books in which seat 1 has €5 held on red.
func reserved(t *testing.T) *Books {
	b := &Books{}
	red, _ := rules.European.ParseBet("red")
	for _, body := range []Body{
		&Genesis{Practice: true, TableSeed: seed, Settings: settings.Default("EUR")}, &Start{}, &OpenShift{}, &NewChain{seed.Commitment()},
		&Cash{Movement: BuyIn, Seat: 1, Amount: 1000}, &Reserve{Stakes: []Stake{{Seat: 1, Slip: red.Call().Slip(500)}}},
	} {
		if err := b.Post(&Entry{Body: body}); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

// A journal can be well signed and still cheat. These are the ways that a house might try.
func TestReplayRefusesACheatingHouse(t *testing.T) {
	for want, cheat := range map[string]func(*Entry){
		"pocket":     func(e *Entry) { s := e.Body.(*Settle); s.Pocket = (s.Pocket + 1) % 37 },
		"commitment": func(e *Entry) { e.Body.(*Settle).Seed = seed.Commitment() },
		"postings":   func(e *Entry) { e.Postings[0].Amount--; e.Postings[len(e.Postings)-1].Amount++ },
		"round":      func(e *Entry) { e.Round++ },
		"restart":    func(e *Entry) { e.Body = &Cancel{Restart: true} },
		"seed":       func(e *Entry) { e.Body = &Cancel{Reason: "kept secret"} },
		"last chain": func(e *Entry) { e.Body = &NewChain{seed} },
		"in play":    func(e *Entry) { e.Body = &Cut{1, "after the bets"} },
	} {
		b, e := reserved(t), &Entry{Body: &Settle{Seed: seed}}
		if err := errors.Join(b.Clone().Post(e), b.Clone().Replay(e)); err != nil {
			t.Fatal(err)
		}
		cheat(e)
		if err := b.Replay(e); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault with %q", err, want)
		}
	}
}

// An audit lists voids, with who made them, so one must not pass for a refund.
func TestOnlyARestoreRefundsARealWheelsRound(t *testing.T) {
	b := reserved(t)
	b.Practice, b.Reserved.RealWheel = false, true
	b.Seal.dropChain()
	if err := b.Clone().Post(&Entry{Body: &Cancel{Restart: true}}); err == nil {
		t.Error("a void passed for a refund")
	}
	if err := errors.Join(b.Post(&Entry{Body: &Restore{Epoch: "R1"}}), b.Post(&Entry{Body: &Cancel{Restart: true}})); err != nil {
		t.Error(err)
	}
}

func TestPostingToACloneLeavesTheBooksAlone(t *testing.T) {
	b := reserved(t)
	before, _ := json.Marshal(b)
	clone := b.Clone()
	for _, body := range []Body{&Settle{Seed: seed}, &Cut{1, "words"}, &HandOver{"Croupier B"}, &Cash{Movement: Leave, Seat: 1}, &CloseShift{}} {
		if err := clone.Post(&Entry{Body: body}); err != nil {
			t.Fatal(err)
		}
	}
	if after, _ := json.Marshal(b); !bytes.Equal(before, after) {
		t.Errorf("the books changed from %s to %s", before, after)
	}
}

func TestChainEndsAtItsLastLink(t *testing.T) {
	b := reserved(t)
	b.Seal.Position = fair.ChainLength
	if err := b.Post(&Entry{Body: &Settle{Seed: seed}}); err != nil || b.Seal.Commitment != "" {
		t.Errorf("the seal is %+v, %v", b.Seal, err)
	}
}

func TestOverflowIsAnError(t *testing.T) {
	b := reserved(t)
	b.Seats[0].Balance = math.MaxInt64
	if err := b.Post(&Entry{Body: &Cash{Movement: BuyIn, Seat: 1, Amount: 1}}); !errors.Is(err, money.ErrOverflow) {
		t.Errorf("got %v", err)
	}
}

func FuzzDecodePostings(f *testing.F) {
	f.Add([]byte(`[["seat 1",-500,43500],["held",500,500]]`))
	f.Fuzz(func(t *testing.T, text []byte) {
		postings, err := DecodePostings(text)
		if err != nil {
			return
		}
		if again, err := DecodePostings(postings.Encode()); err != nil || !slices.Equal(again, postings) || !json.Valid(postings.Encode()) {
			t.Errorf("%q reads back as %v, %v", text, again, err)
		}
	})
}
