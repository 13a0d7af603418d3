package vectors

import (
	"bytes"
	"testing"
)

func TestWireBytesHoldAndAChangedOneIsNoticed(t *testing.T) {
	if result := runWire(wire); result.Err != nil || result.Cases < 20 {
		t.Errorf("%d cases: %v", result.Cases, result.Err)
	}
	if runWire(bytes.Replace(wire, []byte("416461002471"), []byte("416461002570"), 1)).Err == nil {
		t.Error("a ring's header with the count in place of the count less one passed")
	}
}
