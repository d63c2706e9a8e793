async def test_an_outage_is_logged_once_and_so_is_its_end(flat, caplog):
    await flat.restart()
    await flat.set("BC", "unavailable")
    await flat.wait(60)
    await flat.set("AD", "unavailable")
    await flat.set("ABC", "off")
    await flat.wait(60)
    await flat.set("D", "off")
    await flat.wait_minutes(2)
    records = caplog.get_records("setup") + caplog.records
    assert [each.getMessage() for each in records if each.name.endswith("outage_log")] == [
        "Sensors of Flat are unavailable: binary_sensor.pir_b, binary_sensor.pir_c",
        "All sensors of Flat are available again",
    ]
