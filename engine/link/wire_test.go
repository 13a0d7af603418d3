package link

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// sameJSON compares values but for their times' zones and their empty lists.
func sameJSON[T any](a, b T) (string, string, bool) {
	text := func(value T) string {
		return string(bytes.ReplaceAll(must(json.Marshal(value)), []byte("[]"), []byte("null")))
	}
	return text(a), text(b), text(a) == text(b)
}

func TestATerminalSeesWhatAScreenAtTheTableSees(t *testing.T) {
	t.Parallel()
	r := newRoom(t, loopback, seats(settings.MaxSeats))
	player, console := r.seat(1), r.online(r.paired(books.ConsolePost, 0))
	local := r.table.Connect(table.Grant{Post: books.PlayerPost, Seat: 1})
	r.dial(r.newcomer())
	fewer := r.look().Settings.Clone()
	fewer.Seats = 3
	for _, step := range []func(){
		func() { r.send(console, table.SignIn{Credentials: supervisor}) },
		func() { r.send(player, table.Cut{Seat: 1, Words: "für Glück"}) },
		func() { r.send(player, r.chip(1, "voisins")) },
		func() { r.send(player, table.SaveFavourite{Seat: 1, Slot: 2, Slip: r.chip(1, "0").Chips}) },
		func() { r.finish() },
		func() { r.send(player, table.Rebet{Turn: r.look().Turn(1)}) },
		func() { r.finish() },
		func() { r.send(console, table.Configure{Settings: fewer}) },
	} {
		step()
		for terminal, conn := range map[*Terminal]*table.Conn{player: local, console: r.console} {
			r.eventually("the same snapshot", func() bool {
				here, there := *must(conn.Snapshot(r.Context())), *r.shown(terminal)
				here.Now, there.Now = time.Time{}, time.Time{}
				if here.Desk != nil && there.Desk != nil {
					here.Desk.FreeBytes = there.Desk.FreeBytes
				}
				_, _, same := sameJSON(here, there)
				return same
			})
		}
	}
	for _, question := range []table.Command{table.Recall{Round: 1, Seat: 1}, table.Events{Page: table.Page{Limit: 50}}, table.Slips{Page: table.Page{Limit: 50}}} {
		if here, there, same := sameJSON(r.staff(question), r.send(console, question)); !same {
			t.Errorf("%T:\n%s\n%s", question, here, there)
		}
	}
	if report := r.send(console, table.Audit{}).Audit; report == nil || !report.OK || report.Rounds != 2 {
		t.Errorf("the audit came back as %+v", report)
	}
}

func TestAChipCostsTheSameBytesHoweverManySeats(t *testing.T) {
	t.Parallel()
	cost := func(n int) (player, neighbour, console int) {
		r := newRoom(t, loopback, seats(n))
		conns := []*table.Conn{r.table.Connect(table.Grant{Post: books.PlayerPost, Seat: 1}), r.table.Connect(table.Grant{Post: books.PlayerPost, Seat: 2}), r.console}
		for seat := range books.SeatNumber(n) {
			r.paired(books.PlayerPost, seat+1)
		}
		var before []*parts
		for _, conn := range conns {
			before = append(before, split(must(conn.Snapshot(r.Context()))))
		}
		r.send(conns[0], r.chip(1, "17"))
		sizes := make([]int, len(conns))
		for i, conn := range conns {
			if u := before[i].changesTo(split(must(conn.Snapshot(r.Context())))); u != nil {
				sizes[i] = len(must(encoding.Marshal(u)))
			}
		}
		return sizes[0], sizes[1], sizes[2]
	}
	player, _, console := cost(2)
	// A few counters take more bytes as they grow.
	if p, neighbour, c := cost(100); p > player || neighbour != 0 || c > console+16 {
		t.Errorf("with 100 seats a chip costs %d, %d and %d bytes; with 2, %d, 0 and %d", p, neighbour, c, player, console)
	}
}

// ends returns a terminal's and a table's channel, and the frames that the table has sent.
func ends() (terminal, table *channel, frames *[][]byte) {
	me := must(newIdentity(newKey()))
	near, far := must(newHandshake(me, "t", true)), must(newHandshake(me, "t", false))
	_, _, _ = near.readGreeting(must(far.greet(must(near.hello()), "nonce")))
	introduction, terminal, _ := near.introduce(true)
	table, _, _ = far.readIntroduction(introduction, me.name)
	frames = new([][]byte)
	table.publish = func(frame []byte) error { *frames = append(*frames, bytes.Clone(frame)); return nil }
	return terminal, table, frames
}

func TestAChannelCarriesLongMessagesAndNoticesALoss(t *testing.T) {
	terminal, table, frames := ends()
	long := bytes.Repeat([]byte("seat "), MaxMessage)
	if err := errors.Join(table.seal(long), table.seal([]byte("lost")), table.seal([]byte("next"))); err != nil {
		t.Fatal(err)
	}
	var got []byte
	for _, frame := range (*frames)[:len(*frames)-2] {
		for _, at := range []int{7, 8, len(frame) - 1} {
			damaged := bytes.Clone(frame)
			damaged[at] ^= 1
			if plain, err := terminal.open(damaged); plain != nil || err != nil {
				t.Fatalf("byte %d damaged: %v", at, err)
			}
		}
		if plain, err := table.open(frame); plain != nil || err != nil {
			t.Fatalf("a frame sent back to its sender: %v", err)
		}
		got = must(terminal.open(frame))
	}
	if !bytes.Equal(got, long) {
		t.Errorf("got %d bytes of %d", len(got), len(long))
	}
	if _, err := terminal.open((*frames)[len(*frames)-1]); !errors.Is(err, errGap) {
		t.Errorf("after a loss: %v", err)
	}
}

// FuzzRequest gives a table whatever a paired but broken terminal might seal.
func FuzzRequest(f *testing.F) {
	r := newRoom(f, loopback)
	turn := r.look().Turn(1)
	for _, command := range []table.Command{
		r.chip(1, "voisins"), table.Undo{Turn: turn}, table.Cut{Seat: 1, Words: "x"}, table.Recall{Round: 1, Seat: 1},
		table.SaveFavourite{Seat: 1}, table.SetLimits{Seat: 1}, table.Configure{Settings: settings.Practice()}, atSeat(1, "0"),
	} {
		f.Add(must(encoding.Marshal(up{Request: packed(command)})))
	}
	player := r.table.Connect(table.Grant{Post: books.PlayerPost, Seat: 1})
	f.Fuzz(func(t *testing.T, plain []byte) {
		var message up
		if decoding.Unmarshal(plain, &message) != nil || message.Request == nil {
			return
		}
		if request, err := message.Request.unpack(); err == nil {
			_, _ = player.Do(t.Context(), request) // Most are refused.
		}
		if s := must(player.Snapshot(t.Context())); s.Seat(1).Balance != 50_000 || s.Seat(1).Available < 0 {
			t.Fatalf("the seat is now %+v", s.Seat(1))
		}
	})
}

// FuzzUpdate gives a terminal whatever a broken table might seal.
func FuzzUpdate(f *testing.F) {
	s := newRoom(f, loopback).story()
	for _, next := range []*table.Snapshot{s.reserved, s.landed, s.next} {
		f.Add(must(encoding.Marshal(split(s.staked).changesTo(split(next)))))
	}
	f.Fuzz(func(t *testing.T, plain []byte) {
		var u update
		var v view
		p := split(s.staked)
		if v.confirm(s.staked); decoding.Unmarshal(plain, &u) == nil && p.apply(&u) == nil {
			v.confirm(p.join())
			v.compose()
		}
		if s.staked.Seat(1).Slip.Total() != 100 {
			t.Fatal("an earlier snapshot was changed")
		}
	})
}
