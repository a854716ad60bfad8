# Nothing changes if Pullsmith has not stored this language.
$data modify storage pullsmith:work notices merge from storage pullsmith:notices language$(language)
