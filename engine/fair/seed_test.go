package fair_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"roulette/engine/fair"
)

func TestWorkedExample(t *testing.T) {
	const seed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"
	steps := fair.Steps(seed, "galabet", 42, 37)
	if steps.Message != "galabet:42:0" || steps.U != 0x8fa8eae0 || steps.Float != 0.5611712262034416 || steps.Index != 20 {
		t.Errorf("%+v", steps)
	}
	if index := fair.Index(seed, "galabet", 42, 37); index != 20 {
		t.Errorf("the index is %d", index)
	}
}

// Every length of key and message, across the edges of SHA-256's blocks, with
// one Pair serving nonces that grow and shrink.
func TestDigestIsHMAC(t *testing.T) {
	for length := range 200 {
		key, client := strings.Repeat("k", length), strings.Repeat("c", (length*7)%200)
		pair := fair.NewPair(key, client)
		for _, nonce := range []uint64{0, 1, 9, 10, 11, 99, 100, fair.MaxNonce, 7, 7, 8, 123456} {
			mac := hmac.New(sha256.New, []byte(key))
			fmt.Fprintf(mac, "%s:%d:0", client, nonce)
			if got := pair.Digest(nonce); !hmac.Equal(got[:], mac.Sum(nil)) {
				t.Fatalf("a key of %d bytes, a client seed of %d and the nonce %d", len(key), len(client), nonce)
			}
		}
	}
}

func TestIndexAtTheEdges(t *testing.T) {
	for digest, want := range map[fair.Digest]int{{}: 0, {0x06, 0xeb, 0x3e, 0x45}: 0, {0x06, 0xeb, 0x3e, 0x46}: 1, {255, 255, 255, 255}: 36} {
		if got := digest.Index(37); got != want {
			t.Errorf("u = %d gives %d, want %d", digest.U(), got, want)
		}
	}
}

func TestChain(t *testing.T) {
	chain, err := fair.NewChain(rand.NewChaCha8([32]byte{}))
	if err != nil {
		t.Fatal(err)
	}
	commitment := chain.Anchor()
	for position := 1; position <= fair.ChainLength; position++ {
		link := chain.Link(position)
		if !link.Valid() || fmt.Sprintf("%x", sha256.Sum256([]byte(link))) != string(commitment) {
			t.Fatalf("link %d is %s", position, link)
		}
		commitment = link
	}

	marshalled, _ := json.Marshal(struct{ Chain any }{chain})
	shown := string(marshalled)
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%x", "%q"} {
		shown += fmt.Sprintf(verb+verb, chain, *chain)
	}
	if len(shown) > 1000 || strings.Contains(shown, string(chain.Link(1))) {
		t.Errorf("the chain shows its links: %.200s", shown)
	}

	if _, err := fair.NewChain(strings.NewReader("too little entropy")); err == nil {
		t.Error("a chain was made from a short read")
	}
}

func TestValidSeed(t *testing.T) {
	good := fair.Seed(strings.Repeat("0a9f", 16))
	for _, seed := range []fair.Seed{"", good[1:], good + "0", "A" + good[1:], "g" + good[1:], " " + good[1:]} {
		if seed.Valid() || !good.Valid() {
			t.Errorf("%q", seed)
		}
	}
}

func TestCheckCut(t *testing.T) {
	for words, allowed := range map[string]bool{
		"lucky: 7": true, "幸運 🎲": true, strings.Repeat("x", fair.MaxCutBytes): true,
		"": false, "   ": false, strings.Repeat("é", fair.MaxCutBytes/2+1): false,
		"two\nlines": false, "\x1b[2J": false, "\xff": false, "\u202eesrever": false,
	} {
		if err := fair.CheckCut(words); (err == nil) != allowed {
			t.Errorf("%q: %v", words, err)
		}
	}
}

func BenchmarkDigest(b *testing.B) {
	const digests = 5_000_000
	seed := string(fair.Seed("").Commitment())
	pair := fair.NewPair(seed, seed)
	for b.Loop() {
		for nonce := range uint64(digests) {
			pair.Digest(nonce)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/digests, "ns/digest")
}
