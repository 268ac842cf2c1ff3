package contract

// place is a kind of place to rob.
type place struct {
	word string
	// title is its name, with %s for a proper name.
	title    string
	palettes []string
	paint    func(*plan)
	prizes   []string
	// civilians is the costume of those who are no guards, and crowd how many in a hundred they are.
	civilians string
	crowd     int
	// drills is set where guards march in blocks, and wired where there may be cameras and lasers.
	drills, wired bool
}

var places = []place{
	{"villa", "Villa %s", []string{"manor", "desert"}, (*plan).villa, []string{"Sapphire Tiara", "Jade Peacock", "Bridal Pearls"}, "apron", 20, false, true},
	{"museum", "The %s Museum", []string{"gallery"}, (*plan).museum, []string{"Sun Mask", "Meteor Dagger", "Amber Orrery"}, "tails", 15, false, true},
	{"docks", "%s Docks", []string{"harbor"}, (*plan).docks, []string{"Black Pearl", "Silver Astrolabe", "Secret Chart"}, "sailor", 25, false, false},
	{"abbey", "%s Abbey", []string{"temple"}, (*plan).abbey, []string{"Golden Psalter", "Crystal Reliquary", "Ivory Crozier"}, "robe", 30, false, false},
	{"railway", "%s Junction", []string{"snow", "factory"}, (*plan).railway, []string{"Mint Plates", "Railway Payroll", "Bearer Bonds"}, "hawker", 15, true, true},
	{"casino", "The %s Casino", []string{"ballroom"}, (*plan).casino, []string{"Diamond Dice", "Book of Debts", "Night's Takings"}, "gown", 35, false, true},
	{"keep", "%s Keep", []string{"fortress", "snow"}, (*plan).keep, []string{"Iron Crown", "Founder's Sword", "War Chest"}, "apron", 10, true, false},
	{"embassy", "The %s Embassy", []string{"garden"}, (*plan).embassy, []string{"Secret Treaty", "Cipher Wheel", "Envoy's Seal"}, "tails", 20, true, true},
	{"warehouses", "%s Wharves", []string{"market", "factory"}, (*plan).warehouses, []string{"Saffron Chest", "Seized Rubies", "Customs Ledger"}, "hawker", 20, false, true},
	{"theatre", "The %s Theatre", []string{"ballroom", "bank"}, (*plan).theatre, []string{"Diva's Necklace", "Lost Overture", "Master's Violin"}, "harlequin", 35, false, false},
	{"prison", "%s Prison", []string{"prison"}, (*plan).prison, []string{"Signed Confession", "Blank Pardon", "List of Informers"}, "stripes", 20, true, true},
	{"mine", "%s Mine", []string{"desert", "factory"}, (*plan).mine, []string{"Mother Nugget", "Uncut Emerald", "Deed of Claim"}, "bearer", 25, false, false},
}

func (p *plan) quarters() *deck { return p.deck(dormitory, mess, guardroom, kitchen, store, dormitory) }
