package fair

import (
	"slices"

	"roulette/engine/rules"
)

// checkTable checks what our own member claims within one record.
func (r *Report) checkTable(segments int) {
	table := r.Record.Table
	if table == nil {
		return
	}
	switch {
	case table.Round < 1:
		r.note(FormatCheck, Mismatch, "table.round", "rounds are numbered from 1")
	case !slices.Contains([]Ending{"", Settled, Voided, Refunded}, table.Ending):
		r.note(FormatCheck, Incomplete, "table.ending", "%.40q is unsupported", table.Ending)
	case (table.Kind == SeatReceipt) != (table.Receipt != nil):
		r.note(FormatCheck, Mismatch, "table.receipt", "a seat's receipt has this member, and a round's record does not")
	case r.Record.ServerSeed != "" && (table.RealWheel || table.Ending == Refunded):
		r.note(FormatCheck, Mismatch, "serverSeed", "a round on a real wheel or refunded at a restart has no seed")
	case table.Corrected && !table.RealWheel:
		r.note(FormatCheck, Mismatch, "table.corrected", "a derived pocket is never corrected")
	case r.Record.Nonce != nil && *r.Record.Nonce != 0:
		// A free choice of nonce would be a free choice of pocket.
		r.note(ResultCheck, Mismatch, "nonce", "a round on a chain of seeds has the nonce 0")
	case table.Receipt != nil:
		r.checkPayout(table, segments)
	}
	r.checkCuts(table)
}

func (r *Report) checkCuts(table *Table) {
	if r.Record.ClientSeed == nil || table.Uncut == "" && len(table.Cuts) == 0 {
		return
	}
	seed := table.Uncut
	for _, words := range table.Cuts {
		seed = seed.Cut(words)
	}
	switch {
	case !table.Uncut.Valid():
		r.note(CutsCheck, Mismatch, "table.uncut", "it must be exactly 64 lowercase hex characters")
	case string(seed) != *r.Record.ClientSeed:
		r.note(CutsCheck, Mismatch, "table.cuts", "they give the table seed %s, which is not the record's client seed", seed)
	default:
		r.pass(CutsCheck)
	}
}

func (r *Report) checkPayout(table *Table, segments int) {
	receipt := table.Receipt
	if !r.checkSlips(receipt, segments) {
		return
	}
	returned, prison := receipt.Stake, receipt.PrisonBefore
	if table.Ending != Voided && table.Ending != Refunded {
		result := r.Record.Result
		if result == nil || *result < 0 || *result >= segments {
			r.note(PayoutCheck, Incomplete, "result", "there is no pocket to pay the bets on")
			return
		}
		returned, prison = rules.Settle(receipt.Bets, receipt.PrisonBefore, rules.Pocket(*result), receipt.ZeroRule)
	}
	switch {
	case returned != receipt.Return:
		r.note(PayoutCheck, Mismatch, "table.receipt.return", "the receipt says %d, but the bets return %d", receipt.Return, returned)
	case !slices.Equal(prison, receipt.PrisonAfter):
		r.note(PayoutCheck, Mismatch, "table.receipt.prisonAfter", "it is not what the round leaves in prison")
	default:
		r.pass(PayoutCheck)
	}
}

// checkSlips reports whether the receipt's bets are ones that its table takes.
func (r *Report) checkSlips(receipt *Receipt, segments int) bool {
	badBets, badPrison := receipt.Wheel.Check(receipt.Bets), receipt.Wheel.Check(receipt.PrisonBefore)
	neverImprisoned := func(w rules.Wager) bool { return receipt.ZeroRule != rules.Prison || w.Bet.Kind() != rules.EvenMoney }
	switch {
	case receipt.Wheel.Size() != segments:
		r.note(PayoutCheck, Mismatch, "table.receipt.wheel", "the %s wheel does not have %d pockets", receipt.Wheel.Title(), segments)
	case badBets != nil:
		r.note(PayoutCheck, Mismatch, "table.receipt.bets", "%v", badBets)
	case badPrison != nil:
		r.note(PayoutCheck, Mismatch, "table.receipt.prisonBefore", "%v", badPrison)
	case slices.ContainsFunc(receipt.PrisonBefore, neverImprisoned):
		r.note(PayoutCheck, Mismatch, "table.receipt.prisonBefore", "only even-money bets under the prison rule are held")
	case receipt.Stake != receipt.Bets.Total():
		r.note(PayoutCheck, Mismatch, "table.receipt.stake", "the receipt says %d, but the bets add up to %d", receipt.Stake, receipt.Bets.Total())
	default:
		return true
	}
	return false
}
