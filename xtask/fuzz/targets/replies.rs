//! A reply is understood or not, and nothing read from it as a UUID is anything else.
#![no_main]

use pullsmith_datapack::{Stand, Voucher, read_event};
use pullsmith_rcon::replies;

fn is_uuid(text: &str) -> bool {
    text.len() == 36 && text.chars().all(|letter| letter.is_ascii_hexdigit() || letter == '-')
}

libfuzzer_sys::fuzz_target!(|reply: &str| {
    for state in replies::state(reply).iter() {
        assert!(
            state.stands.iter().all(|key| Stand::of_key(key).is_none() || !key.contains(['"', '\\', '\n']))
        );
        for queued in &state.queue {
            queued.event.iter().for_each(|event| drop(read_event(event)));
            let voucher = queued.voucher.as_ref().and_then(|text| text.parse::<Voucher>().ok());
            assert!(voucher.is_none_or(|voucher| voucher.to_string().parse() == Ok(voucher)));
        }
    }
    assert!(
        replies::state(reply).iter().flat_map(|state| &state.queue).all(|queued| is_uuid(&queued.uuid()))
    );
    assert!(
        replies::roster(reply).iter().flatten().all(|(uuid, name)| is_uuid(uuid) && reply.contains(name))
    );
    assert!(replies::returned("pullsmith:step", reply).is_none() || !replies::lacks_data_pack(reply));
});
