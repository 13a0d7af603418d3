package vectors

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"roulette/engine/fair"
	"roulette/engine/verify"
)

// maxFileBytes is many times the size of the published files.
const maxFileBytes = 32 << 20

type inputs struct {
	ServerSeed string `json:"serverSeed"`
	ClientSeed string `json:"clientSeed"`
	Nonce      uint64 `json:"nonce"`
	Cursor     uint64 `json:"cursor"`
}

type gfsFile struct {
	Commitments []struct {
		ServerSeed fair.Seed `json:"serverSeed"`
		Commitment fair.Seed `json:"commitment"`
	} `json:"commitments"`
	Digests []struct {
		inputs
		Digest string `json:"digest"`
	} `json:"digests"`
	Games      []gameCase      `json:"games"`
	Signatures []signatureCase `json:"signatures"`
}

type gameCase struct {
	inputs
	Game   fair.Game      `json:"game"`
	Params fair.Params    `json:"params"`
	Result jsontext.Value `json:"result"`
}

type signatureCase struct {
	Record    jsontext.Value `json:"record"`
	Payload   string         `json:"payload"`
	Signature string         `json:"signature"`
	Signer    string         `json:"signer"`
}

// RunGFS checks a file in the shape of the published GFS/1.0 vectors. An error
// means that the file is unreadable or has nothing to check.
func RunGFS(source io.Reader) ([]Result, error) {
	var file gfsFile
	if err := json.UnmarshalRead(io.LimitReader(verify.Text(source), maxFileBytes), &file); err != nil {
		return nil, fmt.Errorf("not a GFS vector file of at most 32 MiB: %w", err)
	}
	commitments, digests, signatures := Result{Name: "commitments"}, Result{Name: "digests"}, Result{Name: "signatures"}
	roulette, wheel := Result{Name: "roulette rounds"}, Result{Name: "wheel rounds"}
	for _, c := range file.Commitments {
		commitments.count(same("the commitment", c.ServerSeed.Commitment(), c.Commitment))
	}
	for _, c := range file.Digests {
		if c.Cursor != 0 { // Only games that need more than eight floats go further.
			digests.Skipped++
			continue
		}
		digests.count(same("the digest", fair.NewPair(c.ServerSeed, c.ClientSeed).Digest(c.Nonce).String(), c.Digest))
	}
	for _, c := range file.Games {
		switch c.Game {
		case fair.Roulette:
			roulette.count(c.check())
		case fair.Wheel:
			wheel.count(c.check())
		default:
			roulette.Skipped++
		}
	}
	for _, c := range file.Signatures {
		signatures.count(c.check())
	}
	results := slices.DeleteFunc([]Result{commitments, digests, roulette, wheel, signatures}, func(r Result) bool { return r.Cases == 0 })
	if len(results) == 0 {
		return nil, errors.New("it holds no vectors for roulette or wheel")
	}
	return results, nil
}

func (c gameCase) check() error {
	segments, err := (&fair.Record{Game: c.Game, Params: c.Params}).Segments()
	if err != nil {
		return err
	}
	result := fair.Index(c.ServerSeed, c.ClientSeed, c.Nonce, segments)
	return errors.Join(same("the cursor", 0, c.Cursor), c.Result.Canonicalize(), same("the result", fmt.Sprint(result), string(c.Result)))
}

func (c signatureCase) check() error {
	payload, err := fair.Payload(c.Record)
	if err != nil {
		return err
	}
	return errors.Join(same("the payload", string(payload), c.Payload),
		same("the signature's validity", fair.SignedBy(c.Signer, c.Signature, payload), true))
}
