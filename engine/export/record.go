// Package export turns the journal's finished rounds into signed GFS records.
package export

import (
	"crypto/ed25519"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/wallet"
)

// Issuer is the table in whose name records are signed.
type Issuer struct {
	TableID  string
	Practice bool
	Currency money.Currency
	Key      ed25519.PrivateKey
}

// NewIssuer describes the table that keeps those books.
func NewIssuer(b *books.Books, key ed25519.PrivateKey) Issuer {
	return Issuer{b.TableID, b.Practice, b.Settings.Currency, key}
}

var endings = map[books.Status]fair.Ending{books.Settled: fair.Settled, books.Voided: fair.Voided, books.Refunded: fair.Refunded}

// Record returns a finished round as one signed line of JSON: that seat's
// receipt or, if seat is 0, the round's own record. The head is the journal's
// at the round's last entry.
func (i Issuer) Record(round *books.Round, head wallet.Head, seat books.SeatNumber) ([]byte, error) {
	ending, finished := endings[round.Status]
	if !finished {
		return nil, fmt.Errorf("round %d has not ended", round.Number)
	}
	seal := round.Seal
	table := &fair.Table{
		Kind: fair.RoundRecord, ID: i.TableID, Practice: i.Practice, Epoch: string(round.Epoch), Round: int64(round.Number),
		Ending: ending, Reason: round.Reason, RealWheel: round.RealWheel,
		Anchor: seal.Anchor, Position: seal.Position, Uncut: seal.TableSeed, Cuts: seal.Cuts,
		Journal: fair.Mark{Entry: int64(head.Seq), Hash: head.Hash.String()},
	}
	if len(seal.Cuts) > 0 {
		table.Uncut = seal.SeedBefore
	}
	if n := len(round.Corrections); n > 0 {
		table.Corrected, table.Reason = true, round.Corrections[n-1].Reason
	}
	if seat != 0 {
		play := round.Play(seat)
		if play == nil {
			return nil, fmt.Errorf("seat %d had no stake in round %d", seat, round.Number)
		}
		table.Kind, table.Receipt = fair.SeatReceipt, &fair.Receipt{
			Seat: int(seat), Currency: i.Currency, Wheel: round.Wheel, ZeroRule: round.ZeroRule,
			Bets: play.Slip, PrisonBefore: play.Prison, PrisonAfter: play.Imprisoned, Stake: play.Slip.Total(), Return: play.Return,
		}
	}
	record := fair.NewRecord(round.Wheel)
	record.ServerSeed, record.Commitment, record.ClientSeed = round.Seed, seal.Commitment, new(string(seal.TableSeed))
	record.At, record.Table = int64(round.EndedAt), table
	if round.HasPocket() {
		record.Result = new(int(round.Pocket))
	}
	return record.Sign(i.Key)
}
