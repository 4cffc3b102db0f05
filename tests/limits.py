"""Discord's limits, held against every request that any test makes the bot send."""


def check_requests(requests):
    for request in requests:
        if isinstance(request.json, dict):
            check_payload(request.json)


def check_payload(payload):
    message = (payload.get("data") or {}) if "type" in payload else payload
    assert len(message.get("content") or "") <= 2000
    assert len(message.get("nonce") or "") <= 25
    assert len(message.get("title", "")) <= 45
    assert len(message.get("custom_id", "")) <= 100
    assert len(message.get("choices", ())) <= 25
    for choice in message.get("choices", ()):
        assert 0 < len(choice["name"]) <= 100 and len(choice["value"]) <= 100
    for attachment in message.get("attachments") or ():
        assert len(attachment.get("description") or "") <= 1024
    if "@" in (message.get("content") or ""):
        assert not message["allowed_mentions"]["parse"], "only players named one by one are pinged"
    embeds = message.get("embeds") or ()
    assert len(embeds) <= 10
    assert sum(map(_embed_size, embeds)) <= 6000
    _check_components(message.get("components") or ())


def _embed_size(embed):
    fields = embed.get("fields", ())
    texts = [(embed.get("title", ""), 256), (embed.get("description", ""), 4096)]
    texts.append((embed.get("footer", {}).get("text", ""), 2048))
    for field in fields:
        assert field["name"].strip() and field["value"].strip()
        texts += [(field["name"], 256), (field["value"], 1024)]
    assert len(fields) <= 25
    assert all(len(text) <= limit for text, limit in texts)
    size = sum(len(text) for text, _ in texts)
    assert size or "image" in embed, "an empty embed is refused"
    return size


def _check_components(rows):
    assert len(rows) <= 5
    ids = []
    for row in rows:
        if box := row.get("component"):
            assert len(row["label"]) <= 45
            assert len(box.get("value", "")) <= box["max_length"] <= 4000
            continue
        assert 0 < len(row["components"]) <= 5
        for button in row["components"]:
            assert 0 < len(button["label"]) <= 80 and len(button["custom_id"]) <= 100
            ids.append(button["custom_id"])
    assert len(ids) == len(set(ids))
