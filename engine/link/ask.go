package link

import (
	"context"
	"errors"

	"roulette/engine/table"
)

// Do implements table.Client. After a refusal with InDoubt, the same request may be sent again.
func (t *Terminal) Do(ctx context.Context, r table.Request) (table.Reply, error) {
	packed, err := pack(r)
	if err != nil {
		return table.Reply{}, refusal(table.Refused, err.Error())
	}
	v, answered, err := t.expect(packed, r.Command)
	if err != nil {
		return table.Reply{}, err
	}
	// Any other failure to send ends the visit, at its next ping.
	if err := send(v.channel, &up{Request: packed}); errors.Is(err, errTooLarge) {
		t.forget(packed.ID)
		return table.Reply{}, refusal(table.Refused, err.Error())
	}
	select {
	case a := <-answered:
		return a.unpack()
	case <-ctx.Done():
		return table.Reply{}, refusal(table.InDoubt, "the table did not answer in time")
	case <-v.ended:
	}
	if len(answered) > 0 {
		return (<-answered).unpack()
	}
	return table.Reply{}, errInDoubt
}

func (t *Terminal) expect(r *request, command table.Command) (*visit, <-chan *answer, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case !t.status.Paired:
		return nil, nil, errUnpaired
	case t.visit == nil:
		return nil, nil, errOffline
	}
	t.lastID++
	r.ID = t.lastID
	answered := make(chan *answer, 1)
	t.asked = append(t.asked, asked{r.ID, command, answered})
	if _, chip := command.(table.Place); chip {
		t.publish()
	}
	return t.visit, answered, nil
}

func (t *Terminal) forget(id uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.settle(id)
	t.publish()
}
