module tiptoe/tools/peers

go 1.26.0

replace tiptoe => ../..

require github.com/joeycumines/go-behaviortree v1.11.0

require github.com/joeycumines/go-bigbuff v1.21.0 // indirect
