package catalog

import (
	"context"
	"sync/atomic"

	"tiptoe/game/headless/contract"
	"tiptoe/levels"
)

// Offer is a contract that is ready to be played.
type Offer struct {
	Source
	Level *levels.Level
}

// Making is a contract that is being made on another goroutine.
type Making struct {
	Code contract.Code
	// Cancel stops the work.
	Cancel   func()
	progress atomic.Pointer[contract.Progress]
	// done is set after offer and err.
	done  atomic.Bool
	offer *Offer
	err   error
}

// Make starts to make a contract.
func Make(code contract.Code) *Making {
	ctx, cancel := context.WithCancel(context.Background())
	m := &Making{Code: code, Cancel: cancel}
	m.report(contract.Progress{Candidate: 1})
	go func() {
		defer cancel()
		m.offer, m.err = m.make(ctx)
		m.done.Store(true)
	}()
	return m
}

func (m *Making) make(ctx context.Context) (*Offer, error) {
	made, err := contract.Make(ctx, m.Code, contract.Options{Progress: m.report})
	if err != nil {
		return nil, err
	}
	level, err := made.Level(levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		return nil, err
	}
	return &Offer{Source{Name: m.Code.String(), Contract: made}, level}, nil
}

func (m *Making) report(p contract.Progress) { m.progress.Store(&p) }

// Progress returns how the work stands.
func (m *Making) Progress() contract.Progress { return *m.progress.Load() }

// IsDone reports whether there is a result.
func (m *Making) IsDone() bool { return m.done.Load() }

// Result returns the contract, once the work is done.
func (m *Making) Result() (*Offer, error) { return m.offer, m.err }

// Code returns the code of a source that is a contract.
func (s Source) Code() (code contract.Code, isContract bool) {
	code, err := contract.Parse(s.Name)
	return code, err == nil && contract.IsCode(s.Name)
}
