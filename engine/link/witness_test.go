package link

import (
	"crypto/rand"
	"strings"
	"testing"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/rules"
	"roulette/engine/table"
)

// story is what seat 1 is shown of an honest round, and of the next one's opening.
type story struct{ open, staked, reserved, spinning, landed, next *table.Snapshot }

func (r *room) story() story {
	player := r.table.Connect(table.Grant{Post: books.PlayerPost, Seat: 1})
	defer player.Close()
	look := func() *table.Snapshot { return must(player.Snapshot(r.Context())) }
	s := story{open: look()}
	r.send(player, table.Cut{Seat: 1, Words: "for luck"})
	r.send(player, r.chip(1, "17"))
	s.staked = look()
	r.staff(table.NoMoreBets{Round: s.open.Round})
	s.reserved = look()
	r.staff(table.Spin{Round: s.open.Round})
	s.spinning = look()
	r.pass(8e9)
	s.landed = look()
	r.pass(8e9)
	s.next = look()
	return s
}

func alarmAfter(snapshots ...*table.Snapshot) string {
	var w witness
	for _, s := range snapshots {
		w.see(s)
	}
	return w.alarm
}

func TestHonestRoundsRaiseNoAlarmWhateverIsSkipped(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	var all []*table.Snapshot
	for _, between := range []func(){
		func() { r.stop(); r.start() },
		func() { r.staff(table.CloseShift{}); r.staff(table.OpenShift{}) },
		func() {},
	} {
		s := r.story()
		all = append(all, s.open, s.staked, s.spinning, s.landed, s.next)
		between()
	}
	for seen := range 1 << len(all) {
		var some []*table.Snapshot
		for i, s := range all {
			if seen>>i&1 == 1 {
				some = append(some, s)
			}
		}
		if alarm := alarmAfter(some...); alarm != "" {
			t.Fatalf("having seen %015b: %s", seen, alarm)
		}
	}
}

func TestACheatingTableRaisesTheAlarm(t *testing.T) {
	t.Parallel()
	s := newRoom(t, loopback).story()
	other := must(fair.NewSeed(rand.Reader))
	// The cheats but one are sound in themselves: only what was shown before betting gives them away.
	result := func(edit func(*books.Round)) *table.Snapshot {
		forged := *s.landed
		forged.Last = new(*forged.Last)
		edit(forged.Last)
		return &forged
	}
	sound := func(edit func(*books.Round)) *table.Snapshot {
		return result(func(r *books.Round) { edit(r); r.Pocket = r.Seal.Pocket(r.Seed, r.Wheel) })
	}
	newChain := func(r *books.Round) {
		r.Seed, r.Seal.Commitment, r.Seal.Anchor = other, other.Commitment(), other.Commitment()
	}
	lateCut := func(r *books.Round) {
		r.Seal.Cuts, r.Seal.TableSeed = []string{"for luck", "for the house"}, r.Seal.TableSeed.Cut("for the house")
	}
	noPlay := func(edit func(*books.Round)) func(*books.Round) {
		return func(r *books.Round) { edit(r); r.Plays = nil }
	}
	elsewhere, offChain, closed := *s.spinning, *s.next, *s.staked
	elsewhere.Ball, offChain.Seal.Commitment = (elsewhere.Ball+1)%37, other
	closed.Phase, closed.Seal = table.Closed, books.Seal{TableSeed: closed.Seal.TableSeed}

	for name, c := range map[string]struct {
		shown, then *table.Snapshot
		words       string
	}{
		"another pocket":           {s.staked, result(func(r *books.Round) { r.Pocket = (r.Pocket + 1) % 37 }), "its seeds give"},
		"another seed":             {s.staked, sound(func(r *books.Round) { r.Seed = other }), "does not match the commitment"},
		"no seed":                  {s.staked, result(func(r *books.Round) { r.Seed = "" }), "does not match the commitment"},
		"a new chain under chips":  {s.staked, sound(newChain), "commitment is not the one shown"},
		"a new chain once closed":  {s.reserved, sound(noPlay(newChain)), "commitment is not the one shown"},
		"a swapped link":           {s.open, sound(func(r *books.Round) { r.Seed, r.Seal.Commitment = other, other.Commitment() }), "commitment is not the one shown"},
		"a cut under chips":        {s.staked, sound(lateCut), "table seed is not the one shown"},
		"a cut once closed":        {s.reserved, sound(noPlay(lateCut)), "table seed is not the one shown"},
		"a seed that no cut gives": {s.open, sound(func(r *books.Round) { r.Seal.TableSeed = other }), "table seed is not the one shown"},
		"a claim of a real wheel":  {s.staked, result(func(r *books.Round) { r.RealWheel = true }), "commitment is not the one shown"},
		"another wheel":            {s.staked, sound(func(r *books.Round) { r.Wheel = rules.American }), "wheel is not the one shown"},
		"a ball that misleads":     {&elsewhere, s.landed, "the ball ran to"},
		"a broken chain":           {s.landed, &offChain, "not the seed of the round before"},
		"a seal withdrawn":         {s.staked, &closed, "commitment is not the one shown"},
	} {
		if alarm := alarmAfter(c.shown, c.then, s.next); !strings.Contains(alarm, c.words) {
			t.Errorf("%s: the alarm is %q, want %q", name, alarm, c.words)
		}
	}

	var v view
	v.confirm(s.staked)
	v.confirm(sound(lateCut))
	if v.compose().Link.Alarm == "" {
		t.Error("the alarm does not reach the screen")
	}
}

func TestHonestCutsAndVoidsRaiseNoAlarm(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback)
	first, second, billboard := r.seat(1), r.seat(2), r.online(r.paired(books.BillboardPost, 0))
	r.send(first, r.chip(1, "17"))
	r.send(first, table.Clear{Turn: r.look().Turn(1)})
	r.send(second, table.Cut{Seat: 2, Words: "at once"})
	r.send(first, r.chip(1, "17"))
	r.send(second, table.Cut{Seat: 2, Words: "next round"})
	r.finish()
	r.send(first, r.chip(1, "17"))
	r.staff(table.NoMoreBets{Round: 2})
	r.staff(table.Void{Round: 2, Reason: "a dispute"})
	r.pass(table.MinRound)
	r.calm(first, second, billboard)
}
