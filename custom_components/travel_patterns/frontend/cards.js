/* Built from frontend/. Has Lit (BSD-3-Clause) and MDI icons (Apache-2.0). */
var z0=Object.defineProperty;var G0=Object.getOwnPropertyDescriptor;var p=(L,H,C)=>()=>{if(C)throw C[0];try{return L&&(H=L(L=0)),H}catch(V){throw C=[V],V}};var Z=(L,H,C,V)=>{for(var M=V>1?void 0:V?G0(H,C):H,e=L.length-1,r;e>=0;e--)(r=L[e])&&(M=(V?r(H,C,M):r(M))||M);return V&&M&&z0(H,C,M),M};var V5,L5=p(()=>{"use strict";V5={now:"Jetzt","now.about":"Der Stand der Dinge, und jeder Alarm, der auf eine Antwort wartet.",day:"Tag","day.about":"Wo der Tag verbracht wurde, neben einem \xFCblichen Tag.",paths:"Wege","paths.about":"Die R\xE4ume und die Wege dazwischen, zum Abspielen.",routine:"Tagesablauf","routine.about":"Die gelernten Aktivit\xE4ten, \xFCber den Tag und die Woche.",trends:"Verlauf","trends.about":"Die Tageswerte, \xFCber Wochen bis Jahre.",report:"Bericht f\xFCr die Arztpraxis","report.about":"Verlauf, N\xE4chte und Umherwandern, fertig zum Drucken. Er beschreibt Bewegung und stellt keine Diagnose.","dashboard.about":"Ein Dashboard f\xFCr die Familie, mit allen Karten f\xFCr jedes Zuhause.","editor.home":"Zuhause","editor.home.card":"Ohne Auswahl zeigt die Karte das erste Zuhause.","editor.home.dashboard":"Ohne Auswahl zeigt das Dashboard jedes Zuhause.","editor.name":"Name","editor.period":"Zeitraum","editor.figures":"Nur diese Werte","editor.span":"Ansicht","editor.hide_controls":"Schalter f\xFCr Besuch und Abwesenheit ausblenden",loading:"Wird geladen",lost:"Keine Verbindung","lost.more":"Der Stand ist unbekannt. Es wird weiter versucht.",stale:"Keine Verbindung. Die Anzeige kann veraltet sein.","obstacle.no_home":"Kein Zuhause zum Anzeigen","obstacle.no_home.more":"In Travel Patterns ist keines eingerichtet, es wurde entfernt, oder dein Konto darf es nicht sehen.","obstacle.not_loaded":"Gerade wird nichts beobachtet","obstacle.not_loaded.more":"Travel Patterns l\xE4uft f\xFCr dieses Zuhause nicht, daher k\xE4me kein Alarm.","obstacle.unreadable":"Der Verlauf ist nicht lesbar","obstacle.unreadable.more":"Den Grund sieht ein Administrator unter Einstellungen > Reparaturen.",failed:"Das hat nicht geklappt. Bitte versuche es noch einmal.",not_allowed:"Dein Konto darf das nicht.",today:"Heute",yesterday:"Gestern",week:"Woche",day_before:"Vorheriger Tag",day_after:"N\xE4chster Tag",pick_day:"Tag w\xE4hlen",cancel:"Abbrechen",save:"Speichern",close:"Schlie\xDFen",play:"Abspielen",pause:"Anhalten",show_more:"Mehr anzeigen",show_less:"Weniger anzeigen",no_data:"Keine Daten",usually:"\xDCblich: {what}",until:"Bis {time}",off:"Aus",just_now:"gerade eben",someone:"Jemand",in_bed:"Im Bett",out:"Au\xDFer Haus",visitors:"Besuch",away:"Abwesend",activities:"Aktivit\xE4ten",alerts:"Alarme",got_up:"Aufgestanden",went_to_bed:"Zu Bett",night_trip:"N\xE4chtlicher Toilettengang",night_trips:"Nachts im Bad","status.active":"Auf den Beinen","status.resting":"Ruht zu Hause","status.asleep":"Im Bett","status.asleep.since":"Im Bett seit {time}","status.out":"Au\xDFer Haus","status.out.since":"Au\xDFer Haus seit {time}","status.visitors":"Hat Besuch","status.away":"Abwesend","status.away.until":"Abwesend bis {date}","status.needs_attention":"Bitte nachsehen","status.cannot_see":"Gerade keine Sicht","now.waiting":"Noch keine Bewegung gesehen","now.never_seen":"Warten auf ein erstes Signal der Sensoren","now.last_seen":"Zuletzt gesehen {ago} \xB7 {room}","now.stale":"Nicht aktuell","now.last_known":"Seit {time} keine Nachricht aus dem Zuhause. Letzter Stand: {status}.","now.paused":"Alle Alarme sind ausgesetzt.","now.failed":"Die Auswertung ist ausgefallen","now.failed.more":"Verlass dich auf keinen Alarm, solange diese Meldung steht.","now.unavailable":"Nicht erreichbare Sensoren","now.problems":"Bitte die Sensoren pr\xFCfen","now.learning":"Lernt noch, was \xFCblich ist ({days} von {of} Tagen)","now.learning.more":"Bis dahin kommen Alarme sp\xE4ter.","now.earlier":"Fr\xFCherer Alarm: {alert}, {time}","told.nobody":"Niemand w\xFCrde von einem Alarm erfahren","told.nobody.more":"F\xFCge unter Einstellungen > Ger\xE4te & Dienste > Travel Patterns einen erreichbaren Kontakt hinzu.","told.some":"Manche Alarme kommen vielleicht nicht an","told.some.more":"Den Grund sieht ein Administrator unter Einstellungen > Reparaturen.","away.until":"Abwesend bis","away.means":"F\xFCr Urlaub oder Krankenhaus. Bis zum Abend dieses Tages oder bis zur R\xFCckkehr kommt kein Alarm.","away.confirm":"Alle Alarme aussetzen","alert.wandering_started":"Umherwandern","alert.inactivity":"Keine Bewegung","alert.night_exit":"T\xFCr nachts ge\xF6ffnet","alert.long_bathroom_stay":"Lange im Bad","alert.long_outing":"Lange au\xDFer Haus","alert.cannot_see":"Keine Sicht","advice.wandering_started":"Ruf an und sprich ruhig, oder bitte jemanden nachzusehen.","advice.inactivity":"Ruf an. Wenn niemand abnimmt, schick sofort jemanden hin.","advice.night_exit":"Ruf an. Wenn niemand abnimmt, schick sofort jemanden auf die Suche.","advice.long_bathroom_stay":"Ruf an. Wenn niemand abnimmt, schick sofort jemanden hin.","advice.long_outing":"Ruf an, oder frag jemanden, der mehr wissen k\xF6nnte.","advice.cannot_see":"Ruf an und frag, wie es geht, und lass die Sensoren pr\xFCfen.",acknowledge:"Best\xE4tigen",acknowledged:"{name} k\xFCmmert sich darum.",snooze:"15 Min. zur\xFCckstellen",snoozed:"{name} hat ihn bis {until} zur\xFCckgestellt.",read_only:"Dein Konto darf Alarme sehen, aber nicht beantworten.","day.empty":"Keine Bewegung aufgezeichnet","day.empty.more":"Die Zeitleiste zeigt einen Tag, sobald die Sensoren an ihm etwas gesehen haben.","day.happened":"Was geschah","day.time":"Uhrzeit","day.hint":"Tippe auf die Zeitleiste, um zu sehen, was los war.","day.this":"Dieser Tag","day.usual":"Ein \xFCblicher Tag","day.unseen":"Keine Sicht","day.nothing":"Nichts aufgezeichnet","day.activity":"Aktivit\xE4t: {name}","day.ended":"Ende: {time}.","day.open":"Er ist noch offen.","day.answered":"{name} hat ihn best\xE4tigt.","paths.map":"Die R\xE4ume und die Wechsel zwischen ihnen","paths.link":"{a} und {b}: {count}","paths.hint":"Je dicker die Linie, desto mehr Wege. W\xE4hle einen zum Abspielen.","paths.empty":"Keine Wege aufgezeichnet","paths.empty.more":"Ein Weg von Raum zu Raum erscheint hier kurz nach seinem Ende.","paths.all":"Alle Wege ({count})","paths.winding":"Nicht direkt ({count})","paths.position":"Stelle im Weg","paths.step":"{step}/{of} \xB7 {room}","paths.slow":"Diese Sensoren sind tr\xE4ge, daher wirken die meisten Wege direkt. Die Alarme ber\xFCcksichtigen das.","pattern.direct":"Direkt","pattern.direct.means":"Auf geradem Weg von einem Raum in einen anderen.","pattern.pacing":"Hin und her","pattern.pacing.means":"Mehrmals zwischen zwei R\xE4umen hin und her.","pattern.lapping":"Im Kreis","pattern.lapping.means":"Durch mehrere R\xE4ume im Kreis, oder hin und zur\xFCck.","pattern.random":"Kreuz und quer","pattern.random.means":"Zur\xFCck in einen schon betretenen Raum.","pattern.ordinary":"Solche Wege macht jeder Mensch.","pattern.unknown.means":"L\xE4nger als \xFCblich umhergegangen. Die Sensoren sind zu tr\xE4ge, um jeden Schritt zu zeigen.","routine.learning":"Der Tagesablauf wird noch gelernt","routine.learning.more":"Die ersten Aktivit\xE4ten erscheinen nach einigen Tagen.","routine.one_sensor":"Ein Sensor gen\xFCgt nicht","routine.one_sensor.more":"Um Aktivit\xE4ten zu unterscheiden, braucht es mindestens zwei Sensoren.","routine.a_day":"{time} am Tag","routine.how":"Gelernt daraus, wo und wann Bewegung ist. Je h\xF6her der Balken, desto mehr Zeit.",rename:"{name} umbenennen","period.weeks":"4 Wochen","period.months":"3 Monate","period.year":"1 Jahr","period.all":"Alles","trends.empty":"Noch keine Werte","trends.empty.more":"Jeder volle Tag in diesem Zeitraum ergibt um Mitternacht einen Punkt.","trends.week":"Woche ab {date}","trends.daily":"Pro Tag","trends.weekly":"Wochenmittel","trends.usual":"\xDCblicher Bereich","trends.change":"Ver\xE4nderung bemerkt","measure.active_minutes":"Zeit in Bewegung","measure.sleep_minutes":"Zeit im Bett","measure.night_trips":"N\xE4chtliche Toiletteng\xE4nge","measure.wandering_minutes":"Umherwandern","measure.out_minutes":"Zeit au\xDFer Haus","measure.seconds_between_rooms":"Zeit von Raum zu Raum","measure.walks":"Wege","measure.outings":"Ausg\xE4nge","measure.visitor_minutes":"Zeit mit Besuch","measure.share_direct":"Wege: direkt","measure.share_pacing":"Wege: hin und her","measure.share_lapping":"Wege: im Kreis","measure.share_random":"Wege: kreuz und quer","report.start":"Von","report.end":"Bis","report.open":"Bericht \xF6ffnen","report.csv":"Tabelle (CSV)","report.print":"Drucken"}});var x2,M5=p(()=>{"use strict";x2={now:"Now","now.about":"How things stand, and any alert that needs an answer.",day:"Day","day.about":"Where the day was spent, beside a usual day.",paths:"Paths","paths.about":"The rooms and the walks between them, with a replay.",routine:"Routine","routine.about":"The learned activities, over a day and a week.",trends:"Trends","trends.about":"The daily figures, over weeks to years.",report:"Report for the doctor","report.about":"Trends, nights and wandering, ready to print. It describes movement, and makes no diagnosis.","dashboard.about":"A dashboard for the family, with every card for each home.","editor.home":"Home","editor.home.card":"Left empty, the card shows the first home.","editor.home.dashboard":"Left empty, the dashboard shows every home.","editor.name":"Name","editor.period":"Period","editor.figures":"Only these figures","editor.span":"View","editor.hide_controls":"Hide the visitor and away controls",loading:"Loading",lost:"No connection","lost.more":"It can\u2019t tell how things are, and keeps trying.",stale:"No connection. This may be out of date.","obstacle.no_home":"No home to show","obstacle.no_home.more":"None has been added to Travel Patterns, it was removed, or your account may not see it.","obstacle.not_loaded":"Not watching right now","obstacle.not_loaded.more":"Travel Patterns isn\u2019t running for this home, so no alert would be sent.","obstacle.unreadable":"The history can\u2019t be read","obstacle.unreadable.more":"An administrator can see why, under Settings > Repairs.",failed:"That didn\u2019t work. Please try again.",not_allowed:"Your account may not do that.",today:"Today",yesterday:"Yesterday",week:"Week",day_before:"Previous day",day_after:"Next day",pick_day:"Pick a day",cancel:"Cancel",save:"Save",close:"Close",play:"Play",pause:"Pause",show_more:"Show more",show_less:"Show less",no_data:"No data",usually:"Usually: {what}",until:"Until {time}",off:"Off",just_now:"just now",someone:"Someone",in_bed:"In bed",out:"Out",visitors:"Visitors",away:"Away",activities:"Activities",alerts:"Alerts",got_up:"Got up",went_to_bed:"Went to bed",night_trip:"Night trip to the bathroom",night_trips:"Night trips","status.active":"Up and about","status.resting":"Resting at home","status.asleep":"In bed","status.asleep.since":"In bed since {time}","status.out":"Out of the house","status.out.since":"Out since {time}","status.visitors":"Has visitors","status.away":"Away","status.away.until":"Away until {date}","status.needs_attention":"Needs attention","status.cannot_see":"Can\u2019t see right now","now.waiting":"No movement seen yet","now.never_seen":"Waiting for a first signal from the sensors","now.last_seen":"Last seen {ago} \xB7 {room}","now.stale":"Not up to date","now.last_known":"No word from the home since {time}. Then it was: {status}.","now.paused":"All alerts are paused.","now.failed":"The analysis has failed","now.failed.more":"Don\u2019t count on an alert until this message has gone.","now.unavailable":"Sensors out of reach","now.problems":"Check the sensors","now.learning":"Still learning what is usual ({days} of {of} days)","now.learning.more":"Until then, alerts come later.","now.earlier":"Earlier alert: {alert}, {time}","told.nobody":"Nobody would be told of an alert","told.nobody.more":"Add a working contact under Settings > Devices & services > Travel Patterns.","told.some":"Some alerts may not arrive","told.some.more":"An administrator can see why, under Settings > Repairs.","away.until":"Away until","away.means":"For a holiday or a stay in hospital. No alert is sent until the evening of that day, or until they are back.","away.confirm":"Pause all alerts","alert.wandering_started":"Wandering","alert.inactivity":"No movement","alert.night_exit":"Door opened at night","alert.long_bathroom_stay":"Long stay in the bathroom","alert.long_outing":"Long outing","alert.cannot_see":"Can\u2019t see","advice.wandering_started":"Give them a calm call, or ask someone to look in.","advice.inactivity":"Call them. If there is no answer, send someone now.","advice.night_exit":"Call them. If there is no answer, send someone to look now.","advice.long_bathroom_stay":"Call them. If there is no answer, send someone now.","advice.long_outing":"Call them, or ask someone who may know where they are.","advice.cannot_see":"Call to ask how they are, and have the sensors checked.",acknowledge:"Acknowledge",acknowledged:"{name} is seeing to it.",snooze:"Snooze 15 min",snoozed:"{name} snoozed it until {until}.",read_only:"Your account may see alerts, but not answer them.","day.empty":"No movement on record","day.empty.more":"The timeline shows a day once the sensors have seen something in it.","day.happened":"What happened","day.time":"Time of day","day.hint":"Tap the timeline to see what was going on.","day.this":"This day","day.usual":"A usual day","day.unseen":"Couldn\u2019t see","day.nothing":"Nothing on record","day.activity":"Activity: {name}","day.ended":"Ended at {time}.","day.open":"It is still open.","day.answered":"{name} acknowledged it.","paths.map":"The rooms, and the moves between them","paths.link":"{a} and {b}: {count}","paths.hint":"A thicker line means more walks. Pick one to replay it.","paths.empty":"No walks on record","paths.empty.more":"A walk from one room to another shows here soon after it ends.","paths.all":"All walks ({count})","paths.winding":"Not direct ({count})","paths.position":"Place in the walk","paths.step":"{step}/{of} \xB7 {room}","paths.slow":"These sensors are slow, so most walks look direct. The alerts allow for that.","pattern.direct":"Direct","pattern.direct.means":"Straight from one room to another.","pattern.pacing":"Pacing","pattern.pacing.means":"To and fro between two rooms, several times.","pattern.lapping":"Lapping","pattern.lapping.means":"Round several rooms, or through them and back.","pattern.random":"No clear route","pattern.random.means":"Back into a room already visited.","pattern.ordinary":"Everyone\u2019s day has such walks.","pattern.unknown.means":"Walking about for longer than usual. The sensors are too slow to show every step.","routine.learning":"Still learning the routine","routine.learning.more":"The first activities show after a few days.","routine.one_sensor":"One sensor isn\u2019t enough","routine.one_sensor.more":"Telling activities apart takes two sensors or more.","routine.a_day":"{time} a day","routine.how":"Learned from where and when there is movement. A taller bar means more time.",rename:"Rename {name}","period.weeks":"4 weeks","period.months":"3 months","period.year":"1 year","period.all":"All","trends.empty":"No figures yet","trends.empty.more":"Each full day in this period adds a point, at midnight.","trends.week":"Week of {date}","trends.daily":"Each day","trends.weekly":"A week\u2019s average","trends.usual":"Usual range","trends.change":"Change noticed","measure.active_minutes":"Time moving","measure.sleep_minutes":"Time in bed","measure.night_trips":"Night trips to the bathroom","measure.wandering_minutes":"Wandering","measure.out_minutes":"Time out","measure.seconds_between_rooms":"Time from room to room","measure.walks":"Walks","measure.outings":"Outings","measure.visitor_minutes":"Time with visitors","measure.share_direct":"Direct walks","measure.share_pacing":"Pacing walks","measure.share_lapping":"Lapping walks","measure.share_random":"Walks with no clear route","report.start":"From","report.end":"To","report.open":"Open report","report.csv":"Spreadsheet (CSV)","report.print":"Print"}});var e5,r5=p(()=>{"use strict";e5={now:"Ahora","now.about":"C\xF3mo est\xE1n las cosas, y cualquier alerta pendiente de respuesta.",day:"D\xEDa","day.about":"D\xF3nde transcurri\xF3 el d\xEDa, junto a un d\xEDa habitual.",paths:"Recorridos","paths.about":"Las estancias y los recorridos entre ellas, con reproducci\xF3n.",routine:"Rutina","routine.about":"Las actividades aprendidas, a lo largo del d\xEDa y de la semana.",trends:"Tendencias","trends.about":"Las cifras diarias, a lo largo de semanas o a\xF1os.",report:"Informe para la consulta m\xE9dica","report.about":"Tendencias, noches y deambulaci\xF3n, listo para imprimir. Describe el movimiento y no hace ning\xFAn diagn\xF3stico.","dashboard.about":"Un panel para la familia, con todas las tarjetas de cada hogar.","editor.home":"Hogar","editor.home.card":"Si se deja vac\xEDo, la tarjeta muestra el primer hogar.","editor.home.dashboard":"Si se deja vac\xEDo, el panel muestra todos los hogares.","editor.name":"Nombre","editor.period":"Periodo","editor.figures":"Solo estas cifras","editor.span":"Vista","editor.hide_controls":"Ocultar los controles de visita y ausencia",loading:"Cargando",lost:"Sin conexi\xF3n","lost.more":"No se sabe c\xF3mo est\xE1n las cosas. Se sigue intentando.",stale:"Sin conexi\xF3n. Puede que esto no est\xE9 al d\xEDa.","obstacle.no_home":"No hay ning\xFAn hogar que mostrar","obstacle.no_home.more":"No se ha a\xF1adido ninguno a Travel Patterns, se ha eliminado o tu cuenta no puede verlo.","obstacle.not_loaded":"Ahora no hay seguimiento","obstacle.not_loaded.more":"Travel Patterns no est\xE1 en marcha para este hogar, as\xED que no se enviar\xEDa ninguna alerta.","obstacle.unreadable":"No se puede leer el historial","obstacle.unreadable.more":"Un administrador puede ver el motivo en Configuraci\xF3n > Reparaciones.",failed:"No ha funcionado. Int\xE9ntalo de nuevo.",not_allowed:"Tu cuenta no tiene permiso para eso.",today:"Hoy",yesterday:"Ayer",week:"Semana",day_before:"D\xEDa anterior",day_after:"D\xEDa siguiente",pick_day:"Elegir un d\xEDa",cancel:"Cancelar",save:"Guardar",close:"Cerrar",play:"Reproducir",pause:"Pausar",show_more:"Mostrar m\xE1s",show_less:"Mostrar menos",no_data:"Sin datos",usually:"Lo habitual: {what}",until:"Hasta: {time}",off:"No",just_now:"ahora mismo",someone:"Alguien",in_bed:"En la cama",out:"Fuera de casa",visitors:"Visita",away:"Ausente",activities:"Actividades",alerts:"Alertas",got_up:"Se levant\xF3",went_to_bed:"Se acost\xF3",night_trip:"Ida nocturna al ba\xF1o",night_trips:"Idas al ba\xF1o","status.active":"En movimiento","status.resting":"Descansando en casa","status.asleep":"En la cama","status.asleep.since":"En la cama (se acost\xF3: {time})","status.out":"Fuera de casa","status.out.since":"Sali\xF3 de casa ({time})","status.visitors":"Tiene visita","status.away":"Ausente","status.away.until":"Ausente hasta el {date}","status.needs_attention":"Requiere atenci\xF3n","status.cannot_see":"Sin visibilidad","now.waiting":"A\xFAn no se ha visto movimiento","now.never_seen":"Esperando la primera se\xF1al de los sensores","now.last_seen":"\xDAltimo movimiento {ago} \xB7 {room}","now.stale":"Sin actualizar","now.last_known":"Sin noticias del hogar. \xDAltimo estado ({time}): {status}.","now.paused":"Todas las alertas est\xE1n en pausa.","now.failed":"El an\xE1lisis ha fallado","now.failed.more":"No cuentes con recibir alertas mientras se vea este mensaje.","now.unavailable":"Sensores sin conexi\xF3n","now.problems":"Revisa los sensores","now.learning":"Aprendiendo lo habitual ({days} de {of} d\xEDas)","now.learning.more":"Hasta entonces, las alertas tardan m\xE1s.","now.earlier":"Alerta anterior: {alert}, {time}","told.nobody":"Nadie recibir\xEDa una alerta","told.nobody.more":"A\xF1ade un contacto que funcione en Configuraci\xF3n > Dispositivos y servicios > Travel Patterns.","told.some":"Puede que algunas alertas no lleguen","told.some.more":"Un administrador puede ver el motivo en Configuraci\xF3n > Reparaciones.","away.until":"Ausente hasta","away.means":"Para vacaciones o un ingreso en el hospital. No habr\xE1 alertas hasta la tarde de ese d\xEDa o hasta su regreso.","away.confirm":"Pausar las alertas","alert.wandering_started":"Deambulaci\xF3n","alert.inactivity":"Sin movimiento","alert.night_exit":"Puerta abierta de noche","alert.long_bathroom_stay":"Mucho tiempo en el ba\xF1o","alert.long_outing":"Salida prolongada","alert.cannot_see":"Sin visibilidad","advice.wandering_started":"Llama y habla con calma, o pide a alguien que se acerque.","advice.inactivity":"Llama. Si no contesta, env\xEDa a alguien ahora.","advice.night_exit":"Llama. Si no contesta, env\xEDa a alguien en su busca ahora.","advice.long_bathroom_stay":"Llama. Si no contesta, env\xEDa a alguien ahora.","advice.long_outing":"Llama o pregunta a alguien que pueda saber d\xF3nde est\xE1.","advice.cannot_see":"Llama para saber c\xF3mo est\xE1 y haz revisar los sensores.",acknowledge:"Confirmar",acknowledged:"{name} se est\xE1 ocupando.",snooze:"Posponer 15 min",snoozed:"{name} la ha pospuesto (hasta: {until}).",read_only:"Tu cuenta puede ver las alertas, pero no responderlas.","day.empty":"No hay movimiento registrado","day.empty.more":"La l\xEDnea de tiempo muestra un d\xEDa en cuanto los sensores ven algo en \xE9l.","day.happened":"Qu\xE9 pas\xF3","day.time":"Hora del d\xEDa","day.hint":"Toca la l\xEDnea de tiempo para ver qu\xE9 ocurr\xEDa.","day.this":"Este d\xEDa","day.usual":"Un d\xEDa habitual","day.unseen":"Sin visibilidad","day.nothing":"Nada registrado","day.activity":"Actividad: {name}","day.ended":"Fin: {time}.","day.open":"Sigue abierta.","day.answered":"{name} la confirm\xF3.","paths.map":"Las estancias y los pasos entre ellas","paths.link":"{a} y {b}: {count}","paths.hint":"Cuanto m\xE1s gruesa la l\xEDnea, m\xE1s recorridos. Elige uno para reproducirlo.","paths.empty":"No hay recorridos registrados","paths.empty.more":"Un recorrido de una estancia a otra aparece aqu\xED poco despu\xE9s de terminar.","paths.all":"Todos ({count})","paths.winding":"No directos ({count})","paths.position":"Punto del recorrido","paths.step":"{step}/{of} \xB7 {room}","paths.slow":"Estos sensores son lentos, as\xED que casi todos los recorridos parecen directos. Las alertas lo tienen en cuenta.","pattern.direct":"Directo","pattern.direct.means":"Directamente de una estancia a otra.","pattern.pacing":"Ida y vuelta","pattern.pacing.means":"Varias idas y vueltas entre dos estancias.","pattern.lapping":"En c\xEDrculos","pattern.lapping.means":"Una vuelta por varias estancias, o ir y volver.","pattern.random":"Sin rumbo","pattern.random.means":"Vuelta a una estancia ya visitada.","pattern.ordinary":"Todo el mundo hace recorridos as\xED.","pattern.unknown.means":"Camin\xF3 m\xE1s tiempo de lo habitual. Los sensores son demasiado lentos para mostrar cada paso.","routine.learning":"A\xFAn est\xE1 aprendiendo la rutina","routine.learning.more":"Las primeras actividades aparecen al cabo de unos d\xEDas.","routine.one_sensor":"Un solo sensor no basta","routine.one_sensor.more":"Hacen falta al menos dos sensores para distinguir actividades.","routine.a_day":"{time} al d\xEDa","routine.how":"Aprendido de d\xF3nde y cu\xE1ndo hay movimiento. Cuanto m\xE1s alta la barra, m\xE1s tiempo.",rename:"Cambiar el nombre de {name}","period.weeks":"4 semanas","period.months":"3 meses","period.year":"1 a\xF1o","period.all":"Todo","trends.empty":"A\xFAn no hay cifras","trends.empty.more":"Cada d\xEDa completo de este periodo a\xF1ade un punto, a medianoche.","trends.week":"Semana del {date}","trends.daily":"Cada d\xEDa","trends.weekly":"Media semanal","trends.usual":"Rango habitual","trends.change":"Cambio detectado","measure.active_minutes":"Tiempo en movimiento","measure.sleep_minutes":"Tiempo en la cama","measure.night_trips":"Idas nocturnas al ba\xF1o","measure.wandering_minutes":"Deambulaci\xF3n","measure.out_minutes":"Tiempo fuera de casa","measure.seconds_between_rooms":"Tiempo entre estancias","measure.walks":"Recorridos","measure.outings":"Salidas","measure.visitor_minutes":"Tiempo con visita","measure.share_direct":"Recorridos directos","measure.share_pacing":"Recorridos de ida y vuelta","measure.share_lapping":"Recorridos en c\xEDrculos","measure.share_random":"Recorridos sin rumbo","report.start":"Desde","report.end":"Hasta","report.open":"Abrir el informe","report.csv":"Hoja de c\xE1lculo (CSV)","report.print":"Imprimir"}});var t5,i5=p(()=>{"use strict";t5={now:"Maintenant","now.about":"La situation actuelle, et toute alerte qui attend une r\xE9ponse.",day:"Journ\xE9e","day.about":"O\xF9 la journ\xE9e s\u2019est pass\xE9e, \xE0 c\xF4t\xE9 d\u2019une journ\xE9e habituelle.",paths:"Trajets","paths.about":"Les pi\xE8ces et les trajets entre elles, \xE0 rejouer.",routine:"Habitudes","routine.about":"Les activit\xE9s apprises, sur la journ\xE9e et la semaine.",trends:"Tendances","trends.about":"Les chiffres du jour, sur des semaines ou des ann\xE9es.",report:"Rapport pour le m\xE9decin","report.about":"Tendances, nuits et d\xE9ambulation, pr\xEAt \xE0 imprimer. Il d\xE9crit les mouvements, sans poser de diagnostic.","dashboard.about":"Un tableau de bord pour la famille, avec toutes les cartes de chaque logement.","editor.home":"Logement","editor.home.card":"Sans choix, la carte affiche le premier logement.","editor.home.dashboard":"Sans choix, le tableau de bord affiche tous les logements.","editor.name":"Nom","editor.period":"P\xE9riode","editor.figures":"Seulement ces chiffres","editor.span":"Vue","editor.hide_controls":"Masquer les commandes de visite et d\u2019absence",loading:"Chargement",lost:"Pas de connexion","lost.more":"La situation est inconnue. Les tentatives se poursuivent.",stale:"Pas de connexion. L\u2019affichage n\u2019est peut-\xEAtre plus \xE0 jour.","obstacle.no_home":"Aucun logement \xE0 afficher","obstacle.no_home.more":"Aucun n\u2019a \xE9t\xE9 ajout\xE9 \xE0 Travel Patterns, il a \xE9t\xE9 supprim\xE9, ou votre compte n\u2019y a pas acc\xE8s.","obstacle.not_loaded":"Pas de suivi pour le moment","obstacle.not_loaded.more":"Travel Patterns est arr\xEAt\xE9 pour ce logement\xA0: aucune alerte ne serait envoy\xE9e.","obstacle.unreadable":"L\u2019historique est illisible","obstacle.unreadable.more":"Un administrateur peut en voir la cause dans Param\xE8tres > Corrections.",failed:"Cela n\u2019a pas fonctionn\xE9. Veuillez r\xE9essayer.",not_allowed:"Votre compte n\u2019y est pas autoris\xE9.",today:"Aujourd\u2019hui",yesterday:"Hier",week:"Semaine",day_before:"Jour pr\xE9c\xE9dent",day_after:"Jour suivant",pick_day:"Choisir un jour",cancel:"Annuler",save:"Enregistrer",close:"Fermer",play:"Lire",pause:"Pause",show_more:"Afficher plus",show_less:"Afficher moins",no_data:"Aucune donn\xE9e",usually:"D\u2019habitude\xA0: {what}",until:"Fin\xA0: {time}",off:"Non",just_now:"\xE0 l\u2019instant",someone:"Quelqu\u2019un",in_bed:"Au lit",out:"\xC0 l\u2019ext\xE9rieur",visitors:"Visite",away:"Absence",activities:"Activit\xE9s",alerts:"Alertes",got_up:"Lever",went_to_bed:"Coucher",night_trip:"Lever nocturne",night_trips:"Levers nocturnes","status.active":"En activit\xE9","status.resting":"Au repos, \xE0 la maison","status.asleep":"Au lit","status.asleep.since":"Au lit depuis {time}","status.out":"\xC0 l\u2019ext\xE9rieur","status.out.since":"\xC0 l\u2019ext\xE9rieur depuis {time}","status.visitors":"A de la visite","status.away":"Absence","status.away.until":"Absence jusqu\u2019au {date}","status.needs_attention":"\xC0 v\xE9rifier","status.cannot_see":"Sans visibilit\xE9","now.waiting":"Aucun mouvement vu pour l\u2019instant","now.never_seen":"En attente d\u2019un premier signal des capteurs","now.last_seen":"Dernier mouvement {ago} \xB7 {room}","now.stale":"Pas \xE0 jour","now.last_known":"Aucune nouvelle du logement depuis {time}. Dernier \xE9tat\xA0: {status}.","now.paused":"Toutes les alertes sont suspendues.","now.failed":"L\u2019analyse a \xE9chou\xE9","now.failed.more":"Ne comptez pas sur une alerte tant que ce message est affich\xE9.","now.unavailable":"Capteurs injoignables","now.problems":"V\xE9rifiez les capteurs","now.learning":"Apprentissage des habitudes (jours\xA0: {days} sur {of})","now.learning.more":"D\u2019ici l\xE0, les alertes arrivent plus tard.","now.earlier":"Alerte pr\xE9c\xE9dente\xA0: {alert}, {time}","told.nobody":"Personne ne serait pr\xE9venu d\u2019une alerte","told.nobody.more":"Ajoutez un contact joignable dans Param\xE8tres > Appareils et services > Travel Patterns.","told.some":"Certaines alertes pourraient ne pas arriver","told.some.more":"Un administrateur peut en voir la cause dans Param\xE8tres > Corrections.","away.until":"Absence jusqu\u2019au","away.means":"Pour des vacances ou un s\xE9jour \xE0 l\u2019h\xF4pital. Aucune alerte jusqu\u2019au soir de ce jour, ou jusqu\u2019au retour.","away.confirm":"Suspendre les alertes","alert.wandering_started":"D\xE9ambulation","alert.inactivity":"Aucun mouvement","alert.night_exit":"Porte ouverte la nuit","alert.long_bathroom_stay":"Longtemps dans la salle de bains","alert.long_outing":"Sortie prolong\xE9e","alert.cannot_see":"Sans visibilit\xE9","advice.wandering_started":"Appelez et parlez calmement, ou demandez \xE0 quelqu\u2019un de passer.","advice.inactivity":"Appelez. Sans r\xE9ponse, envoyez quelqu\u2019un tout de suite.","advice.night_exit":"Appelez. Sans r\xE9ponse, envoyez tout de suite quelqu\u2019un \xE0 sa recherche.","advice.long_bathroom_stay":"Appelez. Sans r\xE9ponse, envoyez quelqu\u2019un tout de suite.","advice.long_outing":"Appelez, ou demandez \xE0 quelqu\u2019un qui pourrait savoir o\xF9 se trouve la personne.","advice.cannot_see":"Appelez pour prendre des nouvelles, et faites v\xE9rifier les capteurs.",acknowledge:"Prendre en charge",acknowledged:"{name} s\u2019en occupe.",snooze:"Reporter de 15 min",snoozed:"{name} l\u2019a report\xE9e jusqu\u2019\xE0 {until}.",read_only:"Votre compte peut voir les alertes, mais pas y r\xE9pondre.","day.empty":"Aucun mouvement enregistr\xE9","day.empty.more":"La frise montre une journ\xE9e d\xE8s que les capteurs y ont vu quelque chose.","day.happened":"Ce qui s\u2019est pass\xE9","day.time":"Heure","day.hint":"Touchez la frise pour voir ce qui se passait.","day.this":"Ce jour","day.usual":"Un jour habituel","day.unseen":"Sans visibilit\xE9","day.nothing":"Rien d\u2019enregistr\xE9","day.activity":"Activit\xE9\xA0: {name}","day.ended":"Fin\xA0: {time}.","day.open":"Elle est toujours en cours.","day.answered":"{name} l\u2019a prise en charge.","paths.map":"Les pi\xE8ces, et les passages entre elles","paths.link":"{a} et {b}\xA0: {count}","paths.hint":"Plus le trait est \xE9pais, plus il y a de trajets. Choisissez-en un pour le rejouer.","paths.empty":"Aucun trajet enregistr\xE9","paths.empty.more":"Un trajet d\u2019une pi\xE8ce \xE0 l\u2019autre appara\xEEt ici peu apr\xE8s sa fin.","paths.all":"Tous ({count})","paths.winding":"Non directs ({count})","paths.position":"\xC9tape du trajet","paths.step":"{step}/{of} \xB7 {room}","paths.slow":"Ces capteurs sont lents\xA0: la plupart des trajets paraissent directs. Les alertes en tiennent compte.","pattern.direct":"Direct","pattern.direct.means":"Tout droit d\u2019une pi\xE8ce \xE0 une autre.","pattern.pacing":"Va-et-vient","pattern.pacing.means":"Plusieurs allers-retours entre deux pi\xE8ces.","pattern.lapping":"En boucle","pattern.lapping.means":"Le tour de plusieurs pi\xE8ces, ou un aller-retour.","pattern.random":"Sans direction","pattern.random.means":"Un retour dans une pi\xE8ce d\xE9j\xE0 travers\xE9e.","pattern.ordinary":"Tout le monde fait de tels trajets.","pattern.unknown.means":"Une marche plus longue que d\u2019habitude. Les capteurs sont trop lents pour montrer chaque \xE9tape.","routine.learning":"Habitudes en cours d\u2019apprentissage","routine.learning.more":"Les premi\xE8res activit\xE9s apparaissent apr\xE8s quelques jours.","routine.one_sensor":"Un seul capteur ne suffit pas","routine.one_sensor.more":"Il faut au moins deux capteurs pour distinguer les activit\xE9s.","routine.a_day":"{time} par jour","routine.how":"Appris d\u2019apr\xE8s le lieu et l\u2019heure des mouvements. Plus la barre est haute, plus la dur\xE9e est longue.",rename:"Renommer {name}","period.weeks":"4 semaines","period.months":"3 mois","period.year":"1 an","period.all":"Tout","trends.empty":"Pas encore de chiffres","trends.empty.more":"Chaque journ\xE9e compl\xE8te de cette p\xE9riode ajoute un point, \xE0 minuit.","trends.week":"Semaine du {date}","trends.daily":"Chaque jour","trends.weekly":"Moyenne de la semaine","trends.usual":"Plage habituelle","trends.change":"Changement remarqu\xE9","measure.active_minutes":"Temps en mouvement","measure.sleep_minutes":"Temps au lit","measure.night_trips":"Levers nocturnes","measure.wandering_minutes":"D\xE9ambulation","measure.out_minutes":"Temps \xE0 l\u2019ext\xE9rieur","measure.seconds_between_rooms":"Temps d\u2019une pi\xE8ce \xE0 l\u2019autre","measure.walks":"Trajets","measure.outings":"Sorties","measure.visitor_minutes":"Temps de visite","measure.share_direct":"Trajets directs","measure.share_pacing":"Trajets en va-et-vient","measure.share_lapping":"Trajets en boucle","measure.share_random":"Trajets sans direction","report.start":"Du","report.end":"Au","report.open":"Ouvrir le rapport","report.csv":"Tableur (CSV)","report.print":"Imprimer"}});var o5,a5=p(()=>{"use strict";o5={now:"Nu","now.about":"Hoe het ervoor staat, en elk alarm dat op antwoord wacht.",day:"Dag","day.about":"Waar de dag is doorgebracht, naast een gewone dag.",paths:"Routes","paths.about":"De ruimtes en de routes ertussen, om af te spelen.",routine:"Dagritme","routine.about":"De geleerde activiteiten, over de dag en de week.",trends:"Trends","trends.about":"De dagcijfers, over weken tot jaren.",report:"Verslag voor de arts","report.about":"Trends, nachten en dwalen, klaar om af te drukken. Het beschrijft beweging en stelt geen diagnose.","dashboard.about":"Een dashboard voor de familie, met alle kaarten voor elke woning.","editor.home":"Woning","editor.home.card":"Zonder keuze toont de kaart de eerste woning.","editor.home.dashboard":"Zonder keuze toont het dashboard alle woningen.","editor.name":"Naam","editor.period":"Periode","editor.figures":"Alleen deze cijfers","editor.span":"Weergave","editor.hide_controls":"Knoppen voor bezoek en afwezigheid verbergen",loading:"Laden",lost:"Geen verbinding","lost.more":"De situatie is onbekend. Er wordt opnieuw geprobeerd.",stale:"Geen verbinding. Dit kan verouderd zijn.","obstacle.no_home":"Geen woning om te tonen","obstacle.no_home.more":"Er is er geen toegevoegd aan Travel Patterns, hij is verwijderd, of je account mag hem niet zien.","obstacle.not_loaded":"Er wordt nu niets gevolgd","obstacle.not_loaded.more":"Travel Patterns draait niet voor deze woning, dus er zou geen alarm komen.","obstacle.unreadable":"De geschiedenis is niet te lezen","obstacle.unreadable.more":"Een beheerder ziet de oorzaak onder Instellingen > Reparaties.",failed:"Dat is niet gelukt. Probeer het opnieuw.",not_allowed:"Je account mag dat niet.",today:"Vandaag",yesterday:"Gisteren",week:"Week",day_before:"Vorige dag",day_after:"Volgende dag",pick_day:"Kies een dag",cancel:"Annuleren",save:"Opslaan",close:"Sluiten",play:"Afspelen",pause:"Pauzeren",show_more:"Meer tonen",show_less:"Minder tonen",no_data:"Geen gegevens",usually:"Normaal: {what}",until:"Tot {time}",off:"Uit",just_now:"zojuist",someone:"Iemand",in_bed:"In bed",out:"Buitenshuis",visitors:"Bezoek",away:"Afwezig",activities:"Activiteiten",alerts:"Alarmen",got_up:"Opgestaan",went_to_bed:"Naar bed",night_trip:"Nachtelijk toiletbezoek",night_trips:"\u2019s Nachts naar het toilet","status.active":"Op de been","status.resting":"Rust thuis","status.asleep":"In bed","status.asleep.since":"In bed sinds {time}","status.out":"Buitenshuis","status.out.since":"Buitenshuis sinds {time}","status.visitors":"Heeft bezoek","status.away":"Afwezig","status.away.until":"Afwezig tot {date}","status.needs_attention":"Aandacht nodig","status.cannot_see":"Nu geen zicht","now.waiting":"Nog geen beweging gezien","now.never_seen":"Wachten op een eerste signaal van de sensoren","now.last_seen":"Laatst gezien {ago} \xB7 {room}","now.stale":"Niet actueel","now.last_known":"Geen bericht uit de woning sinds {time}. Laatste stand: {status}.","now.paused":"Alle alarmen zijn gepauzeerd.","now.failed":"De analyse is uitgevallen","now.failed.more":"Reken niet op een alarm zolang dit bericht er staat.","now.unavailable":"Onbereikbare sensoren","now.problems":"Controleer de sensoren","now.learning":"Leert nog wat normaal is ({days} van {of} dagen)","now.learning.more":"Tot die tijd komen alarmen later.","now.earlier":"Eerder alarm: {alert}, {time}","told.nobody":"Niemand zou een alarm ontvangen","told.nobody.more":"Voeg een bereikbare contactpersoon toe onder Instellingen > Apparaten & diensten > Travel Patterns.","told.some":"Sommige alarmen komen misschien niet aan","told.some.more":"Een beheerder ziet de oorzaak onder Instellingen > Reparaties.","away.until":"Afwezig tot","away.means":"Voor een vakantie of ziekenhuisopname. Er komt geen alarm tot de avond van die dag, of tot de terugkeer.","away.confirm":"Alle alarmen pauzeren","alert.wandering_started":"Dwalen","alert.inactivity":"Geen beweging","alert.night_exit":"Deur \u2019s nachts geopend","alert.long_bathroom_stay":"Lang in de badkamer","alert.long_outing":"Lang buitenshuis","alert.cannot_see":"Geen zicht","advice.wandering_started":"Bel op en praat rustig, of vraag iemand om langs te gaan.","advice.inactivity":"Bel op. Wordt er niet opgenomen, stuur dan meteen iemand.","advice.night_exit":"Bel op. Wordt er niet opgenomen, laat dan meteen iemand zoeken.","advice.long_bathroom_stay":"Bel op. Wordt er niet opgenomen, stuur dan meteen iemand.","advice.long_outing":"Bel op, of vraag het iemand die meer kan weten.","advice.cannot_see":"Bel om te vragen hoe het gaat, en laat de sensoren nakijken.",acknowledge:"Bevestigen",acknowledged:"{name} pakt het op.",snooze:"15 min uitstellen",snoozed:"{name} heeft het uitgesteld tot {until}.",read_only:"Je account mag alarmen zien, maar niet beantwoorden.","day.empty":"Geen beweging vastgelegd","day.empty.more":"De tijdlijn toont een dag zodra de sensoren daarop iets hebben gezien.","day.happened":"Wat er gebeurde","day.time":"Tijdstip","day.hint":"Tik op de tijdlijn om te zien wat er speelde.","day.this":"Deze dag","day.usual":"Een gewone dag","day.unseen":"Geen zicht","day.nothing":"Niets vastgelegd","day.activity":"Activiteit: {name}","day.ended":"Einde: {time}.","day.open":"Het loopt nog.","day.answered":"{name} heeft het bevestigd.","paths.map":"De ruimtes en de overgangen ertussen","paths.link":"{a} en {b}: {count}","paths.hint":"Hoe dikker de lijn, hoe meer routes. Kies er een om af te spelen.","paths.empty":"Geen routes vastgelegd","paths.empty.more":"Een route van de ene ruimte naar de andere verschijnt hier kort na afloop.","paths.all":"Alle routes ({count})","paths.winding":"Niet direct ({count})","paths.position":"Plek in de route","paths.step":"{step}/{of} \xB7 {room}","paths.slow":"Deze sensoren zijn traag, dus de meeste routes lijken direct. De alarmen houden daar rekening mee.","pattern.direct":"Direct","pattern.direct.means":"Rechtstreeks van de ene ruimte naar de andere.","pattern.pacing":"Heen en weer","pattern.pacing.means":"Meerdere keren heen en weer tussen twee ruimtes.","pattern.lapping":"Rondjes","pattern.lapping.means":"Rond door meerdere ruimtes, of erdoorheen en terug.","pattern.random":"Kriskras","pattern.random.means":"Terug naar een ruimte die al bezocht was.","pattern.ordinary":"Iedereen loopt zulke routes.","pattern.unknown.means":"Langer rondgelopen dan normaal. De sensoren zijn te traag om elke stap te tonen.","routine.learning":"Het dagritme wordt nog geleerd","routine.learning.more":"De eerste activiteiten verschijnen na een paar dagen.","routine.one_sensor":"E\xE9n sensor is niet genoeg","routine.one_sensor.more":"Om activiteiten te onderscheiden zijn minstens twee sensoren nodig.","routine.a_day":"{time} per dag","routine.how":"Geleerd uit waar en wanneer er beweging is. Hoe hoger de balk, hoe meer tijd.",rename:"{name} hernoemen","period.weeks":"4 weken","period.months":"3 maanden","period.year":"1 jaar","period.all":"Alles","trends.empty":"Nog geen cijfers","trends.empty.more":"Elke volle dag in deze periode voegt om middernacht een punt toe.","trends.week":"Week van {date}","trends.daily":"Per dag","trends.weekly":"Weekgemiddelde","trends.usual":"Normaal bereik","trends.change":"Verandering opgemerkt","measure.active_minutes":"Tijd in beweging","measure.sleep_minutes":"Tijd in bed","measure.night_trips":"Nachtelijke toiletbezoeken","measure.wandering_minutes":"Dwalen","measure.out_minutes":"Tijd buitenshuis","measure.seconds_between_rooms":"Tijd van ruimte naar ruimte","measure.walks":"Routes","measure.outings":"Keren naar buiten","measure.visitor_minutes":"Tijd met bezoek","measure.share_direct":"Routes: direct","measure.share_pacing":"Routes: heen en weer","measure.share_lapping":"Routes: rondjes","measure.share_random":"Routes: kriskras","report.start":"Van","report.end":"Tot en met","report.open":"Verslag openen","report.csv":"Spreadsheet (CSV)","report.print":"Afdrukken"}});function y1(L){let H=Q0[L.split("-")[0]??""]??x2;return(C,V={})=>H[C].replace(/\{(\w+)\}/g,(M,e)=>String(V[e]))}function N(){return y1(document.documentElement.lang)}var Q0,M1=p(()=>{"use strict";L5();M5();r5();i5();a5();Q0={de:V5,en:x2,es:e5,fr:t5,nl:o5}});var A5,d5,n5,p5,m5,l5,v5,s2,x5,s5,Z5,u5,Z2,c5,S5,h5,W1,k1,g5,O5,f5,u2,c2,S2,y5,k5,w5,b5,T5,B5,P5,R5,F5,I1,U1,h2,D5,E5,g2,_5,$5,z1,N5,W5,I5,U5,z5,G5,Q5,j5,b=p(()=>{A5="M16 17V19H2V17S2 13 9 13 16 17 16 17M12.5 7.5A3.5 3.5 0 1 0 9 11A3.5 3.5 0 0 0 12.5 7.5M15.94 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13M15 4A3.39 3.39 0 0 0 13.07 4.59A5 5 0 0 1 13.07 10.41A3.39 3.39 0 0 0 15 11A3.5 3.5 0 0 0 15 4Z",d5="M13 14H11V9H13M13 18H11V16H13M1 21H23L12 2L1 21Z",n5="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",p5="M4,11V13H16L10.5,18.5L11.92,19.92L19.84,12L11.92,4.08L10.5,5.5L16,11H4Z",m5="M17.03 6C18.11 6 19 6.88 19 8V19C19 20.13 18.11 21 17.03 21C17.03 21.58 16.56 22 16 22C15.5 22 15 21.58 15 21H9C9 21.58 8.5 22 8 22C7.44 22 6.97 21.58 6.97 21C5.89 21 5 20.13 5 19V8C5 6.88 5.89 6 6.97 6H9V3C9 2.42 9.46 2 10 2H14C14.54 2 15 2.42 15 3V6H17.03M13.5 6V3.5H10.5V6H13.5M8 9V18H9.5V9H8M14.5 9V18H16V9H14.5M11.25 9V18H12.75V9H11.25Z",l5="M19,7H11V14H3V5H1V20H3V17H21V20H23V11A4,4 0 0,0 19,7M7,13A3,3 0 0,0 10,10A3,3 0 0,0 7,7A3,3 0 0,0 4,10A3,3 0 0,0 7,13Z",v5="M7 14C8.66 14 10 12.66 10 11C10 9.34 8.66 8 7 8C5.34 8 4 9.34 4 11C4 12.66 5.34 14 7 14M7 10C7.55 10 8 10.45 8 11C8 11.55 7.55 12 7 12C6.45 12 6 11.55 6 11C6 10.45 6.45 10 7 10M19 7H11V15H3V5H1V20H3V17H21V20H23V11C23 8.79 21.21 7 19 7M21 15H13V9H19C20.1 9 21 9.9 21 11Z",s2="M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z",x5="M19 3H18V1H16V3H8V1H6V3H5C3.89 3 3 3.9 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3M19 19H5V9H19V19M19 7H5V5H19V7Z",s5="M18,11V12.5C21.19,12.5 23.09,16.05 21.33,18.71L20.24,17.62C21.06,15.96 19.85,14 18,14V15.5L15.75,13.25L18,11M18,22V20.5C14.81,20.5 12.91,16.95 14.67,14.29L15.76,15.38C14.94,17.04 16.15,19 18,19V17.5L20.25,19.75L18,22M19,3H18V1H16V3H8V1H6V3H5A2,2 0 0,0 3,5V19A2,2 0 0,0 5,21H14C13.36,20.45 12.86,19.77 12.5,19H5V9H19V10.59C19.71,10.7 20.39,10.94 21,11.31V5A2,2 0 0,0 19,3M19,7H5V5H19",Z5="M16,11.78L20.24,4.45L21.97,5.45L16.74,14.5L10.23,10.75L5.46,19H22V21H2V3H4V17.54L9.5,8L16,11.78Z",u5="M3,14L3.5,14.07L8.07,9.5C7.89,8.85 8.06,8.11 8.59,7.59C9.37,6.8 10.63,6.8 11.41,7.59C11.94,8.11 12.11,8.85 11.93,9.5L14.5,12.07L15,12C15.18,12 15.35,12 15.5,12.07L19.07,8.5C19,8.35 19,8.18 19,8A2,2 0 0,1 21,6A2,2 0 0,1 23,8A2,2 0 0,1 21,10C20.82,10 20.65,10 20.5,9.93L16.93,13.5C17,13.65 17,13.82 17,14A2,2 0 0,1 15,16A2,2 0 0,1 13,14L13.07,13.5L10.5,10.93C10.18,11 9.82,11 9.5,10.93L4.93,15.5L5,16A2,2 0 0,1 3,18A2,2 0 0,1 1,16A2,2 0 0,1 3,14Z",Z2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",c5="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",S5="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",h5="M11 7V13L16.2 16.1L17 14.9L12.5 12.2V7H11M20 12V18H22V12H20M20 20V22H22V20H20M18 20C16.3 21.3 14.3 22 12 22C6.5 22 2 17.5 2 12S6.5 2 12 2C16.8 2 20.9 5.4 21.8 10H19.7C18.8 6.6 15.7 4 12 4C7.6 4 4 7.6 4 12S7.6 20 12 20C14.4 20 16.5 18.9 18 17.3V20Z",W1="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",k1="M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z",g5="M8,3C6.89,3 6,3.89 6,5V21H18V5C18,3.89 17.11,3 16,3H8M8,5H16V19H8V5M13,11V13H15V11H13Z",O5="M12,3C10.89,3 10,3.89 10,5H3V19H2V21H22V19H21V5C21,3.89 20.11,3 19,3H12M12,5H19V19H12V5M5,11H7V13H5V11Z",f5="M5,20H19V18H5M19,9H15V3H9V9H5L12,16L19,9Z",u2="M11.83,9L15,12.16C15,12.11 15,12.05 15,12A3,3 0 0,0 12,9C11.94,9 11.89,9 11.83,9M7.53,9.8L9.08,11.35C9.03,11.56 9,11.77 9,12A3,3 0 0,0 12,15C12.22,15 12.44,14.97 12.65,14.92L14.2,16.47C13.53,16.8 12.79,17 12,17A5,5 0 0,1 7,12C7,11.21 7.2,10.47 7.53,9.8M2,4.27L4.28,6.55L4.73,7C3.08,8.3 1.78,10 1,12C2.73,16.39 7,19.5 12,19.5C13.55,19.5 15.03,19.2 16.38,18.66L16.81,19.08L19.73,22L21,20.73L3.27,3M12,7A5,5 0 0,1 17,12C17,12.64 16.87,13.26 16.64,13.82L19.57,16.75C21.07,15.5 22.27,13.86 23,12C21.27,7.61 17,4.5 12,4.5C10.6,4.5 9.26,4.75 8,5.2L10.17,7.35C10.74,7.13 11.35,7 12,7Z",c2="M2,5.27L3.28,4L20,20.72L18.73,22L15.65,18.92C14.5,19.3 13.28,19.5 12,19.5C7,19.5 2.73,16.39 1,12C1.69,10.24 2.79,8.69 4.19,7.46L2,5.27M12,9A3,3 0 0,1 15,12C15,12.35 14.94,12.69 14.83,13L11,9.17C11.31,9.06 11.65,9 12,9M12,4.5C17,4.5 21.27,7.61 23,12C22.18,14.08 20.79,15.88 19,17.19L17.58,15.76C18.94,14.82 20.06,13.54 20.82,12C19.17,8.64 15.76,6.5 12,6.5C10.91,6.5 9.84,6.68 8.84,7L7.3,5.47C8.74,4.85 10.33,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C12.69,17.5 13.37,17.43 14,17.29L11.72,15C10.29,14.85 9.15,13.71 9,12.28L5.6,8.87C4.61,9.72 3.78,10.78 3.18,12Z",S2="M14 2H6C4.9 2 4 2.9 4 4V20C4 21.1 4.9 22 6 22H18C19.1 22 20 21.1 20 20V8L14 2M18 20H6V4H13V9H18V20M9 13V19H7V13H9M15 15V19H17V15H15M11 11V19H13V11H11Z",y5="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z",k5="M12 5.7L17 10.2V18H7V10.2L12 5.7M19 20V12H22L12 3L2 12H5V20M13 8H11V13H13V8M13 15H11V17H13V15",w5="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",b5="M2,12L12,3L22,12H19V20H5V12H2M12,18L12.72,17.34C15.3,15 17,13.46 17,11.57C17,10.03 15.79,8.82 14.25,8.82C13.38,8.82 12.55,9.23 12,9.87C11.45,9.23 10.62,8.82 9.75,8.82C8.21,8.82 7,10.03 7,11.57C7,13.46 8.7,15 11.28,17.34L12,18Z",T5="M18,15A3,3 0 0,1 21,18A3,3 0 0,1 18,21C16.69,21 15.58,20.17 15.17,19H14V17H15.17C15.58,15.83 16.69,15 18,15M18,17A1,1 0 0,0 17,18A1,1 0 0,0 18,19A1,1 0 0,0 19,18A1,1 0 0,0 18,17M18,8A1.43,1.43 0 0,0 19.43,6.57C19.43,5.78 18.79,5.14 18,5.14C17.21,5.14 16.57,5.78 16.57,6.57A1.43,1.43 0 0,0 18,8M18,2.57A4,4 0 0,1 22,6.57C22,9.56 18,14 18,14C18,14 14,9.56 14,6.57A4,4 0 0,1 18,2.57M8.83,17H10V19H8.83C8.42,20.17 7.31,21 6,21A3,3 0 0,1 3,18C3,16.69 3.83,15.58 5,15.17V14H7V15.17C7.85,15.47 8.53,16.15 8.83,17M6,17A1,1 0 0,0 5,18A1,1 0 0,0 6,19A1,1 0 0,0 7,18A1,1 0 0,0 6,17M6,3A3,3 0 0,1 9,6C9,7.31 8.17,8.42 7,8.83V10H5V8.83C3.83,8.42 3,7.31 3,6A3,3 0 0,1 6,3M6,5A1,1 0 0,0 5,6A1,1 0 0,0 6,7A1,1 0 0,0 7,6A1,1 0 0,0 6,5M11,19V17H13V19H11M7,13H5V11H7V13Z",B5="M14,19H18V5H14M6,19H10V5H6V19Z",P5="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",R5="M8,5.14V19.14L19,12.14L8,5.14Z",F5="M19 8C20.66 8 22 9.34 22 11V17H18V21H6V17H2V11C2 9.34 3.34 8 5 8H6V3H18V8H19M8 5V8H16V5H8M16 19V15H8V19H16M18 15H20V11C20 10.45 19.55 10 19 10H5C4.45 10 4 10.45 4 11V15H6V13H18V15M19 11.5C19 12.05 18.55 12.5 18 12.5C17.45 12.5 17 12.05 17 11.5C17 10.95 17.45 10.5 18 10.5C18.55 10.5 19 10.95 19 11.5Z",I1="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z",U1="M10.74,11.72C11.21,12.95 11.16,14.23 9.75,14.74C6.85,15.81 6.2,13 6.16,12.86L10.74,11.72M5.71,10.91L10.03,9.84C9.84,8.79 10.13,7.74 10.13,6.5C10.13,4.82 8.8,1.53 6.68,2.06C4.26,2.66 3.91,5.35 4,6.65C4.12,7.95 5.64,10.73 5.71,10.91M17.85,19.85C17.82,20 17.16,22.8 14.26,21.74C12.86,21.22 12.8,19.94 13.27,18.71L17.85,19.85M20,13.65C20.1,12.35 19.76,9.65 17.33,9.05C15.22,8.5 13.89,11.81 13.89,13.5C13.89,14.73 14.17,15.78 14,16.83L18.3,17.9C18.38,17.72 19.89,14.94 20,13.65Z",h2="M21,14V15C21,16.91 19.93,18.57 18.35,19.41L19,22H17L16.5,20C16.33,20 16.17,20 16,20H8C7.83,20 7.67,20 7.5,20L7,22H5L5.65,19.41C4.07,18.57 3,16.91 3,15V14H2V12H20V5A1,1 0 0,0 19,4C18.5,4 18.12,4.34 18,4.79C18.63,5.33 19,6.13 19,7H13A3,3 0 0,1 16,4C16.06,4 16.11,4 16.17,4C16.58,2.84 17.69,2 19,2A3,3 0 0,1 22,5V14H21V14M19,14H5V15A3,3 0 0,0 8,18H16A3,3 0 0,0 19,15V14Z",D5="M17,3L22.25,7.5L17,12L22.25,16.5L17,21V18H14.26L11.44,15.18L13.56,13.06L15.5,15H17V12L17,9H15.5L6.5,18H2V15H5.26L14.26,6H17V3M2,6H6.5L9.32,8.82L7.2,10.94L5.26,9H2V6Z",E5="M11,9H9V2H7V9H5V2H3V9C3,11.12 4.66,12.84 6.75,12.97V22H9.25V12.97C11.34,12.84 13,11.12 13,9V2H11V9M16,6V14H18.5V22H21V2C18.24,2 16,4.24 16,6Z",g2="M23,12H17V10L20.39,6H17V4H23V6L19.62,10H23V12M15,16H9V14L12.39,10H9V8H15V10L11.62,14H15V16M7,20H1V18L4.39,14H1V12H7V14L3.62,18H7V20Z",_5="M12.5 7C12.5 5.89 13.39 5 14.5 5H18C19.1 5 20 5.9 20 7V9.16C18.84 9.57 18 10.67 18 11.97V14H12.5V7M6 11.96V14H11.5V7C11.5 5.89 10.61 5 9.5 5H6C4.9 5 4 5.9 4 7V9.15C5.16 9.56 6 10.67 6 11.96M20.66 10.03C19.68 10.19 19 11.12 19 12.12V15H5V12C5 10.9 4.11 10 3 10S1 10.9 1 12V17C1 18.1 1.9 19 3 19V21H5V19H19V21H21V19C22.1 19 23 18.1 23 17V12C23 10.79 21.91 9.82 20.66 10.03Z",$5="M19 9V7C19 5.35 17.65 4 16 4H8C6.35 4 5 5.35 5 7V9C3.35 9 2 10.35 2 12V17C2 18.65 3.35 20 5 20V22H7V20H17V22H19V20C20.65 20 22 18.65 22 17V12C22 10.35 20.65 9 19 9M7 7C7 6.45 7.45 6 8 6H16C16.55 6 17 6.45 17 7V9.78C16.39 10.33 16 11.12 16 12V14H8V12C8 11.12 7.61 10.33 7 9.78V7M20 17C20 17.55 19.55 18 19 18H5C4.45 18 4 17.55 4 17V12C4 11.45 4.45 11 5 11S6 11.45 6 12V16H18V12C18 11.45 18.45 11 19 11S20 11.45 20 12V17Z",z1="M21,9L17,5V8H10V10H17V13M7,11L3,15L7,19V16H14V14H7V11Z",N5="M12,18A6,6 0 0,1 6,12C6,11 6.25,10.03 6.7,9.2L5.24,7.74C4.46,8.97 4,10.43 4,12A8,8 0 0,0 12,20V23L16,19L12,15M12,4V1L8,5L12,9V6A6,6 0 0,1 18,12C18,13 17.75,13.97 17.3,14.8L18.76,16.26C19.54,15.03 20,13.57 20,12A8,8 0 0,0 12,4Z",W5="M5,4H19A2,2 0 0,1 21,6V18A2,2 0 0,1 19,20H5A2,2 0 0,1 3,18V6A2,2 0 0,1 5,4M5,8V12H11V8H5M13,8V12H19V8H13M5,14V18H11V14H5M13,14V18H19V14H13Z",I5="M4 2V8H2V2H4M2 22V16H4V22H2M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M16 4C20.42 4 24 7.58 24 12C24 16.42 20.42 20 16 20C12.4 20 9.36 17.62 8.35 14.35L6 12L8.35 9.65C9.36 6.38 12.4 4 16 4M16 6C12.69 6 10 8.69 10 12C10 15.31 12.69 18 16 18C19.31 18 22 15.31 22 12C22 8.69 19.31 6 16 6M15 13V8H16.5V12.2L19.5 14L18.68 15.26L15 13Z",U5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",z5="M14.12,10H19V8.2H15.38L13.38,4.87C13.08,4.37 12.54,4.03 11.92,4.03C11.74,4.03 11.58,4.06 11.42,4.11L6,5.8V11H7.8V7.33L9.91,6.67L6,22H7.8L10.67,13.89L13,17V22H14.8V15.59L12.31,11.05L13.04,8.18M14,3.8C15,3.8 15.8,3 15.8,2C15.8,1 15,0.2 14,0.2C13,0.2 12.2,1 12.2,2C12.2,3 13,3.8 14,3.8Z",G5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",Q5="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z",j5="M22.61,19L13.53,9.91C14.46,7.57 14,4.81 12.09,2.91C9.79,0.61 6.21,0.4 3.66,2.26L7.5,6.11L6.08,7.5L2.25,3.69C0.39,6.23 0.6,9.82 2.9,12.11C4.76,13.97 7.47,14.46 9.79,13.59L18.9,22.7C19.29,23.09 19.92,23.09 20.31,22.7L22.61,20.4C23,20 23,19.39 22.61,19M19.61,20.59L10.15,11.13C9.54,11.58 8.86,11.85 8.15,11.95C6.79,12.15 5.36,11.74 4.32,10.7C3.37,9.76 2.93,8.5 3,7.26L6.09,10.35L10.33,6.11L7.24,3C8.5,2.95 9.73,3.39 10.68,4.33C11.76,5.41 12.17,6.9 11.92,8.29C11.8,9 11.5,9.66 11.04,10.25L20.5,19.7L19.61,20.59Z"});var G1,Q1,O2,q5,w1,K5,w,Y5,f2,y2=p(()=>{G1=globalThis,Q1=G1.ShadowRoot&&(G1.ShadyCSS===void 0||G1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,O2=Symbol(),q5=new WeakMap,w1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==O2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(Q1&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=q5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&q5.set(C,H))}return H}toString(){return this.cssText}},K5=L=>new w1(typeof L=="string"?L:L+"",void 0,O2),w=(L,...H)=>{let C=L.length===1?L[0]:H.reduce((V,M,e)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(M)+L[e+1],L[0]);return new w1(C,L,O2)},Y5=(L,H)=>{if(Q1)L.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),M=G1.litNonce;M!==void 0&&V.setAttribute("nonce",M),V.textContent=C.cssText,L.appendChild(V)}},f2=Q1?L=>L:L=>L instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return K5(C)})(L):L});var j0,q0,K0,Y0,J0,X0,j1,J5,C7,H7,b1,T1,q1,X5,Q,B1=p(()=>{y2();y2();({is:j0,defineProperty:q0,getOwnPropertyDescriptor:K0,getOwnPropertyNames:Y0,getOwnPropertySymbols:J0,getPrototypeOf:X0}=Object),j1=globalThis,J5=j1.trustedTypes,C7=J5?J5.emptyScript:"",H7=j1.reactiveElementPolyfillSupport,b1=(L,H)=>L,T1={toAttribute(L,H){switch(H){case Boolean:L=L?C7:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,H){let C=L;switch(H){case Boolean:C=L!==null;break;case Number:C=L===null?null:Number(L);break;case Object:case Array:try{C=JSON.parse(L)}catch{C=null}}return C}},q1=(L,H)=>!j0(L,H),X5={attribute:!0,type:String,converter:T1,reflect:!1,useDefault:!1,hasChanged:q1};Symbol.metadata??=Symbol("metadata"),j1.litPropertyMetadata??=new WeakMap;Q=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=X5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),M=this.getPropertyDescriptor(H,V,C);M!==void 0&&q0(this.prototype,H,M)}}static getPropertyDescriptor(H,C,V){let{get:M,set:e}=K0(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:M,set(r){let t=M?.call(this);e?.call(this,r),this.requestUpdate(H,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??X5}static _$Ei(){if(this.hasOwnProperty(b1("elementProperties")))return;let H=X0(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(b1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(b1("properties"))){let C=this.properties,V=[...Y0(C),...J0(C)];for(let M of V)this.createProperty(M,C[M])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,M]of C)this.elementProperties.set(V,M)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let M=this._$Eu(C,V);M!==void 0&&this._$Eh.set(M,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let M of V)C.unshift(f2(M))}else H!==void 0&&C.push(f2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Y5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),M=this.constructor._$Eu(H,V);if(M!==void 0&&V.reflect===!0){let e=(V.converter?.toAttribute!==void 0?V.converter:T1).toAttribute(C,V.type);this._$Em=H,e==null?this.removeAttribute(M):this.setAttribute(M,e),this._$Em=null}}_$AK(H,C){let V=this.constructor,M=V._$Eh.get(H);if(M!==void 0&&this._$Em!==M){let e=V.getPropertyOptions(M),r=typeof e.converter=="function"?{fromAttribute:e.converter}:e.converter?.fromAttribute!==void 0?e.converter:T1;this._$Em=M;let t=r.fromAttribute(C,e.type);this[M]=t??this._$Ej?.get(M)??t,this._$Em=null}}requestUpdate(H,C,V,M=!1,e){if(H!==void 0){let r=this.constructor;if(M===!1&&(e=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??q1)(e,C)||V.useDefault&&V.reflect&&e===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:M,wrapped:e},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),e!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),M===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[M,e]of this._$Ep)this[M]=e;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[M,e]of V){let{wrapped:r}=e,t=this[M];r!==!0||this._$AL.has(M)||t===void 0||this.C(M,void 0,e,t)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};Q.elementStyles=[],Q.shadowRootOptions={mode:"open"},Q[b1("elementProperties")]=new Map,Q[b1("finalized")]=new Map,H7?.({ReactiveElement:Q}),(j1.reactiveElementVersions??=[]).push("2.1.2")});function o3(L,H){if(!B2(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return H3!==void 0?H3.createHTML(H):H}function i1(L,H,C=L,V){if(H===T)return H;let M=V!==void 0?C._$Co?.[V]:C._$Cl,e=F1(H)?void 0:H._$litDirective$;return M?.constructor!==e&&(M?._$AO?.(!1),e===void 0?M=void 0:(M=new e(L),M._$AT(L,C,V)),V!==void 0?(C._$Co??=[])[V]=M:C._$Cl=M),M!==void 0&&(H=i1(L,M._$AS(L,H.values),M,V)),H}var w2,C3,K1,H3,b2,j,T2,V7,t1,R1,F1,B2,t3,k2,P1,V3,L3,e1,M3,e3,i3,P2,A,R2,V4,T,m,r3,r1,a3,D1,Y1,v1,o1,J1,X1,C2,H2,A3,L7,d3,a1=p(()=>{w2=globalThis,C3=L=>L,K1=w2.trustedTypes,H3=K1?K1.createPolicy("lit-html",{createHTML:L=>L}):void 0,b2="$lit$",j=`lit$${Math.random().toFixed(9).slice(2)}$`,T2="?"+j,V7=`<${T2}>`,t1=document,R1=()=>t1.createComment(""),F1=L=>L===null||typeof L!="object"&&typeof L!="function",B2=Array.isArray,t3=L=>B2(L)||typeof L?.[Symbol.iterator]=="function",k2=`[ 	
\f\r]`,P1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,V3=/-->/g,L3=/>/g,e1=RegExp(`>|${k2}(?:([^\\s"'>=/]+)(${k2}*=${k2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),M3=/'/g,e3=/"/g,i3=/^(?:script|style|textarea|title)$/i,P2=L=>(H,...C)=>({_$litType$:L,strings:H,values:C}),A=P2(1),R2=P2(2),V4=P2(3),T=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),r3=new WeakMap,r1=t1.createTreeWalker(t1,129);a3=(L,H)=>{let C=L.length-1,V=[],M,e=H===2?"<svg>":H===3?"<math>":"",r=P1;for(let t=0;t<C;t++){let i=L[t],a,d,o=-1,v=0;for(;v<i.length&&(r.lastIndex=v,d=r.exec(i),d!==null);)v=r.lastIndex,r===P1?d[1]==="!--"?r=V3:d[1]!==void 0?r=L3:d[2]!==void 0?(i3.test(d[2])&&(M=RegExp("</"+d[2],"g")),r=e1):d[3]!==void 0&&(r=e1):r===e1?d[0]===">"?(r=M??P1,o=-1):d[1]===void 0?o=-2:(o=r.lastIndex-d[2].length,a=d[1],r=d[3]===void 0?e1:d[3]==='"'?e3:M3):r===e3||r===M3?r=e1:r===V3||r===L3?r=P1:(r=e1,M=void 0);let n=r===e1&&L[t+1].startsWith("/>")?" ":"";e+=r===P1?i+V7:o>=0?(V.push(a),i.slice(0,o)+b2+i.slice(o)+j+n):i+j+(o===-2?t:n)}return[o3(L,e+(L[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},D1=class L{constructor({strings:H,_$litType$:C},V){let M;this.parts=[];let e=0,r=0,t=H.length-1,i=this.parts,[a,d]=a3(H,C);if(this.el=L.createElement(a,V),r1.currentNode=this.el.content,C===2||C===3){let o=this.el.content.firstChild;o.replaceWith(...o.childNodes)}for(;(M=r1.nextNode())!==null&&i.length<t;){if(M.nodeType===1){if(M.hasAttributes())for(let o of M.getAttributeNames())if(o.endsWith(b2)){let v=d[r++],n=M.getAttribute(o).split(j),l=/([.?@])?(.*)/.exec(v);i.push({type:1,index:e,name:l[2],strings:n,ctor:l[1]==="."?J1:l[1]==="?"?X1:l[1]==="@"?C2:o1}),M.removeAttribute(o)}else o.startsWith(j)&&(i.push({type:6,index:e}),M.removeAttribute(o));if(i3.test(M.tagName)){let o=M.textContent.split(j),v=o.length-1;if(v>0){M.textContent=K1?K1.emptyScript:"";for(let n=0;n<v;n++)M.append(o[n],R1()),r1.nextNode(),i.push({type:2,index:++e});M.append(o[v],R1())}}}else if(M.nodeType===8)if(M.data===T2)i.push({type:2,index:e});else{let o=-1;for(;(o=M.data.indexOf(j,o+1))!==-1;)i.push({type:7,index:e}),o+=j.length-1}e++}}static createElement(H,C){let V=t1.createElement("template");return V.innerHTML=H,V}};Y1=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,M=(H?.creationScope??t1).importNode(C,!0);r1.currentNode=M;let e=r1.nextNode(),r=0,t=0,i=V[0];for(;i!==void 0;){if(r===i.index){let a;i.type===2?a=new v1(e,e.nextSibling,this,H):i.type===1?a=new i.ctor(e,i.name,i.strings,this,H):i.type===6&&(a=new H2(e,this,H)),this._$AV.push(a),i=V[++t]}r!==i?.index&&(e=r1.nextNode(),r++)}return r1.currentNode=t1,M}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},v1=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,M){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=M,this._$Cv=M?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=i1(this,H,C),F1(H)?H===m||H==null||H===""?(this._$AH!==m&&this._$AR(),this._$AH=m):H!==this._$AH&&H!==T&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):t3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==m&&F1(this._$AH)?this._$AA.nextSibling.data=H:this.T(t1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,M=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=D1.createElement(o3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===M)this._$AH.p(C);else{let e=new Y1(M,this),r=e.u(this.options);e.p(C),this.T(r),this._$AH=e}}_$AC(H){let C=r3.get(H.strings);return C===void 0&&r3.set(H.strings,C=new D1(H)),C}k(H){B2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,M=0;for(let e of H)M===C.length?C.push(V=new L(this.O(R1()),this.O(R1()),this,this.options)):V=C[M],V._$AI(e),M++;M<C.length&&(this._$AR(V&&V._$AB.nextSibling,M),C.length=M)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=C3(H).nextSibling;C3(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},o1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,M,e){this.type=1,this._$AH=m,this._$AN=void 0,this.element=H,this.name=C,this._$AM=M,this.options=e,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=m}_$AI(H,C=this,V,M){let e=this.strings,r=!1;if(e===void 0)H=i1(this,H,C,0),r=!F1(H)||H!==this._$AH&&H!==T,r&&(this._$AH=H);else{let t=H,i,a;for(H=e[0],i=0;i<e.length-1;i++)a=i1(this,t[V+i],C,i),a===T&&(a=this._$AH[i]),r||=!F1(a)||a!==this._$AH[i],a===m?H=m:H!==m&&(H+=(a??"")+e[i+1]),this._$AH[i]=a}r&&!M&&this.j(H)}j(H){H===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},J1=class extends o1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===m?void 0:H}},X1=class extends o1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==m)}},C2=class extends o1{constructor(H,C,V,M,e){super(H,C,V,M,e),this.type=5}_$AI(H,C=this){if((H=i1(this,H,C,0)??m)===T)return;let V=this._$AH,M=H===m&&V!==m||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,e=H!==m&&(V===m||M);M&&this.element.removeEventListener(this.name,this,V),e&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},H2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){i1(this,H)}},A3={M:b2,P:j,A:T2,C:1,L:a3,R:Y1,D:t3,V:i1,I:v1,H:o1,N:X1,U:C2,B:J1,F:H2},L7=w2.litHtmlPolyfillSupport;L7?.(D1,v1),(w2.litHtmlVersions??=[]).push("3.3.3");d3=(L,H,C)=>{let V=C?.renderBefore??H,M=V._$litPart$;if(M===void 0){let e=C?.renderBefore??null;V._$litPart$=M=new v1(H.insertBefore(R1(),e),e,void 0,C??{})}return M._$AI(L),M}});var F2,W,M7,n3=p(()=>{B1();B1();a1();a1();F2=globalThis,W=class extends Q{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=d3(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return T}};W._$litElement$=!0,W.finalized=!0,F2.litElementHydrateSupport?.({LitElement:W});M7=F2.litElementPolyfillSupport;M7?.({LitElement:W});(F2.litElementVersions??=[]).push("4.2.2")});var p3=p(()=>{});var S=p(()=>{B1();a1();n3();p3()});var m3=p(()=>{});function V2(L){return(H,C)=>typeof C=="object"?r7(L,H,C):((V,M,e)=>{let r=M.hasOwnProperty(e);return M.constructor.createProperty(e,V),r?Object.getOwnPropertyDescriptor(M,e):void 0})(L,H,C)}var e7,r7,D2=p(()=>{B1();e7={attribute:!0,type:String,converter:T1,reflect:!1,hasChanged:q1},r7=(L=e7,H,C)=>{let{kind:V,metadata:M}=C,e=globalThis.litPropertyMetadata.get(M);if(e===void 0&&globalThis.litPropertyMetadata.set(M,e=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),e.set(C.name,L),V==="accessor"){let{name:r}=C;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(r,i,L,!0,t)},init(t){return t!==void 0&&this.C(r,void 0,L,t),t}}}if(V==="setter"){let{name:r}=C;return function(t){let i=this[r];H.call(this,t),this.requestUpdate(r,i,L,!0,t)}}throw Error("Unsupported decorator location: "+V)}});function u(L){return V2({...L,state:!0,attribute:!1})}var l3=p(()=>{D2();});var v3=p(()=>{});var A1,x1=p(()=>{A1=(L,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(L,H,C),C)});function E2(L,H){return(C,V,M)=>{let e=r=>r.renderRoot?.querySelector(L)??null;if(H){let{get:r,set:t}=typeof V=="object"?C:M??(()=>{let i=Symbol();return{get(){return this[i]},set(a){this[i]=a}}})();return A1(C,V,{get(){let i=r.call(this);return i===void 0&&(i=e(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return A1(C,V,{get(){return e(this)}})}}var x3=p(()=>{x1();});var s3=p(()=>{x1();});var Z3=p(()=>{x1();});var u3=p(()=>{x1();});var c3=p(()=>{x1();});var D=p(()=>{m3();D2();l3();v3();x3();s3();Z3();u3();c3()});function O(L,H){return new Date(Date.parse(L)+H*86400*1e3).toISOString().slice(0,10)}function Y(L,H){return(Date.parse(H)-Date.parse(L))/(86400*1e3)}var L2,B=p(()=>{"use strict";L2=class{constructor(H){this.clock=new Intl.DateTimeFormat("sv",{timeZone:H,dateStyle:"short",timeStyle:"medium"})}dateOf(H){return this.clock.format(H*1e3).slice(0,10)}momentOf(H,C){let V=Date.parse(H)/1e3+C*60;return V-this.offsetAt(V-this.offsetAt(V))}offsetAt(H){return Date.parse(`${this.clock.format(H*1e3).replace(" ","T")}Z`)/1e3-Math.floor(H)}}});var q,M2,s1,_2=p(()=>{q={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},M2=L=>(...H)=>({_$litDirective$:L,values:H}),s1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var t7,S3,g3,h3,Z1,J,i7,e2,O3,r2,$2=p(()=>{a1();({I:t7}=A3),S3=L=>L,g3=L=>L.strings===void 0,h3=()=>document.createComment(""),Z1=(L,H,C)=>{let V=L._$AA.parentNode,M=H===void 0?L._$AB:H._$AA;if(C===void 0){let e=V.insertBefore(h3(),M),r=V.insertBefore(h3(),M);C=new t7(e,r,L,L.options)}else{let e=C._$AB.nextSibling,r=C._$AM,t=r!==L;if(t){let i;C._$AQ?.(L),C._$AM=L,C._$AP!==void 0&&(i=L._$AU)!==r._$AU&&C._$AP(i)}if(e!==M||t){let i=C._$AA;for(;i!==e;){let a=S3(i).nextSibling;S3(V).insertBefore(i,M),i=a}}}return C},J=(L,H,C=L)=>(L._$AI(H,C),L),i7={},e2=(L,H=i7)=>L._$AH=H,O3=L=>L._$AH,r2=L=>{L._$AR(),L._$AA.remove()}});var f3,y3=p(()=>{a1();_2();$2();f3=M2(class extends s1{constructor(L){if(super(L),L.type!==q.PROPERTY&&L.type!==q.ATTRIBUTE&&L.type!==q.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!g3(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[H]){if(H===T||H===m)return H;let C=L.element,V=L.name;if(L.type===q.PROPERTY){if(H===C[V])return T}else if(L.type===q.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return T}else if(L.type===q.ATTRIBUTE&&C.getAttribute(V)===H+"")return T;return e2(L),H}})});var k3=p(()=>{y3()});function i2(L,H="editor.home.card"){let C=N();return{schema:L,computeLabel:({name:V})=>C(`editor.${V}`),computeHelper:({name:V})=>V==="home"?C(H):void 0}}var t2,N2=p(()=>{"use strict";M1();t2={name:"home",selector:{config_entry:{integration:"travel_patterns"}}}});var o7,a7,o2,w3=p(()=>{"use strict";B();o7="2024-01-01",a7={comma_decimal:"en",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",system:navigator.language},o2=class{constructor(H,C){this.locale=H;this.timeZone=C;this.formats=new Map;let{language:V,time_format:M}=H,e=new Intl.DateTimeFormat(M==="system"?void 0:V,{hour:"numeric"}).resolvedOptions().hour12;this.language=V,this.wording={language:V,hour12:M==="12"||M!=="24"&&e===!0},this.calendar=new L2(C)}time(H){return this.using({...this.hours,minute:"2-digit"},this.timeZone).format(H*1e3)}when(H,C){let V=this.calendar.dateOf(H),M=Math.abs(Y(V,this.calendar.dateOf(C)));return M===0?this.time(H):`${M<6?this.date(V,{weekday:"short"}):this.date(V)} ${this.time(H)}`}span({start:H,end:C}){let[V,M]=[this.time(H),this.time(C)];return V===M?V:`${V} \u2013 ${M}`}clock(H){return this.using({...this.hours,minute:"2-digit"}).format(H*60*1e3)}hour(H){return this.wording.hour12?this.using(this.hours).format(H*3600*1e3):this.clock(H*60)}date(H,C={day:"numeric",month:"short"}){return this.using(C).format(Date.parse(H))}fullDate(H){return this.date(H,{weekday:"short",day:"numeric",month:"short",year:"numeric"})}weekday(H){return this.date(O(o7,H),{weekday:"short"})}get weekdays(){let H={saturday:5,sunday:6}[this.locale.first_weekday]??0;return[0,1,2,3,4,5,6].map(C=>(H+C)%7)}ago(H){let C=new Intl.RelativeTimeFormat(this.language);return H<2*3600?C.format(-Math.floor(H/60),"minute"):H<2*86400?C.format(-Math.floor(H/3600),"hour"):C.format(-Math.floor(H/86400),"day")}duration(H){if(H>=2*86400)return this.number(Math.round(H/86400),{style:"unit",unit:"day",unitDisplay:"long"});if(H>0&&H<60-.5)return`${Math.ceil(H)}\xA0s`;let C=Math.round(H/60),[V,M]=[Math.floor(C/60),C%60];return V?M?`${V}\xA0h ${M}\xA0min`:`${V}\xA0h`:`${M}\xA0min`}roughDuration(H){return H<3600?this.duration(H):`${this.number(H/3600)}\xA0h`}number(H,C={maximumFractionDigits:1}){return H.toLocaleString(a7[this.locale.number_format]??this.language,C)}get hours(){return this.wording.hour12?{hour:"numeric",hourCycle:"h12"}:{hour:"2-digit",hourCycle:"h23"}}using(H,C="UTC"){let V=JSON.stringify([H,C]),M=this.formats.get(V)??new Intl.DateTimeFormat(this.language,{...H,timeZone:C});return this.formats.set(V,M),M}}});function g(L){return A`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L} /></svg>`}function X(L,H){return A`<span class="badge ${L}">${g(H)}</span>`}function E(L,H){return A`<span class="lines">
    <span class="primary">${L}</span>
    ${H?A`<span class="secondary">${H}</span>`:m}
  </span>`}function a2(L,H,C,V){return A`<div class="header">
    ${X("calm",L)}
    <div class="lines">
      <h2>${H}</h2>
      ${C?A`<span class="secondary clipped">${C}</span>`:m}
    </div>
    ${V}
  </div>`}function R(L,H,C,V){return A`<div class="note ${L}">${g(H)}${V?E(C,V):C}</div>`}function _(L,H,C,V="plain"){return A`<div class="empty" role="status">${X(V,L)}${E(H,C)}</div>`}function I(L,H,C,V=!1){return A`<button
    type="button"
    class="round"
    aria-label=${H}
    title=${H}
    aria-disabled=${V}
    @click=${C}
  >
    ${g(L)}
  </button>`}function u1(L,H,C,V){return A`<div class="choice" role="group" aria-label=${L}>
    ${H.map(([M,e])=>A`<button aria-pressed=${M===C} @click=${()=>V(M)}>
          ${e}
        </button>`)}
  </div>`}function f(L){return`${(100*L).toFixed(3)}%`}function E1(L,H,C){return Math.min(Math.max(L,H),C)}var y=p(()=>{"use strict";S()});var P,C1=p(()=>{"use strict";S();P=w`
  :host {
    display: block;
    container-type: inline-size;
    --ink: var(--primary-text-color);
    --paper: var(--ha-card-background, var(--card-background-color));
    --soft: color-mix(in srgb, var(--ink) 6%, transparent);
    --rule: color-mix(in srgb, var(--ink) 12%, transparent);
    --faint: color-mix(in srgb, var(--ink) 72%, transparent);
    --tone: var(--primary-color);
  }
  .good {
    --tone: var(--green-color);
  }
  .calm {
    --tone: var(--primary-color);
  }
  .night {
    --tone: #6f74dd;
  }
  .warn {
    --tone: #e07b00;
  }
  .bad {
    --tone: var(--red-color);
  }
  .plain {
    --tone: #8a8f98;
  }
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  ha-card {
    display: flex;
    flex-direction: column;
    gap: 14px;
    padding: 16px;
    font-size: 14px;
    line-height: 20px;
    overflow-wrap: anywhere;
  }
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  figure {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }
  h2 {
    font-size: 16px;
    font-weight: 500;
  }
  h3,
  .primary {
    font-weight: 500;
  }
  .secondary {
    color: var(--faint);
    font-size: 13px;
    font-weight: 400;
    line-height: 18px;
  }
  .clipped {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lines {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    text-align: start;
  }
  .header,
  .row {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: currentColor;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    color: var(--tone);
  }
  .row .badge {
    width: 34px;
    height: 34px;
  }
  .row .badge .icon {
    width: 19px;
  }
  .note {
    display: flex;
    gap: 10px;
    padding: 10px 12px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
  }
  .note > .icon {
    width: 20px;
    height: 20px;
    color: var(--tone);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 16px 12px 20px;
  }
  .empty .primary {
    margin-bottom: 2px;
    font-size: 16px;
  }
  .empty .lines {
    max-width: 40ch;
    text-align: center;
  }
  .loading {
    height: 160px;
    border-radius: 12px;
    background: var(--soft);
  }

  button,
  input {
    min-height: 44px;
    padding: 0 14px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--soft);
    color: var(--ink);
    font: inherit;
  }
  input {
    min-width: 0;
    border-color: color-mix(in srgb, var(--ink) 45%, transparent);
    background: none;
    font-size: 16px; /* or an iPhone zooms in */
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    font-weight: 500;
    overflow-wrap: normal;
    cursor: pointer;
    transition: background-color 0.15s;
    -webkit-tap-highlight-color: transparent;
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 100vmax var(--soft);
    }
  }
  button.strong {
    background: color-mix(in srgb, var(--tone) 72%, black);
    color: white;
  }
  button.round {
    flex: none;
    width: 40px;
    min-height: 40px;
    padding: 0;
    border-radius: 50%;
    background: none;
  }
  button.quiet {
    background: none;
    color: var(--faint);
  }
  button:disabled,
  button[aria-disabled="true"] {
    box-shadow: none;
    opacity: 0.4;
    cursor: default;
  }
  :focus-visible,
  .date:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
  label {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .choice {
    display: flex;
    padding: 3px;
    border-radius: 12px;
    background: var(--soft);
  }
  .choice button {
    flex: 1 1 auto;
    min-height: 36px;
    padding: 0 12px;
    border-radius: 9px;
    background: none;
    color: var(--faint);
    font-size: 13px;
    font-weight: 400;
    white-space: nowrap;
  }
  @container (width < 400px) {
    .choice button {
      padding: 0 6px;
    }
  }
  .choice [aria-pressed="true"] {
    border-color: var(--rule);
    background: var(--paper);
    color: var(--ink);
    font-weight: 500;
  }
  .stepper {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: 20px;
    background: var(--soft);
  }
  .date {
    position: relative;
    min-width: 72px;
    border-radius: 8px;
    font-weight: 500;
    line-height: 40px;
    text-align: center;
  }
  .date input {
    position: absolute;
    inset: 0;
    width: 100%;
    min-height: 0;
    padding: 0;
    opacity: 0;
    cursor: pointer;
  }
  .scrubber {
    position: absolute;
    inset: 0;
    border-radius: 4px;
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .axis {
    position: relative;
    height: 16px;
    color: var(--faint);
    font-size: 11px;
    line-height: 16px;
    white-space: nowrap;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    color: var(--faint);
    font-size: 12px;
  }
  .legend > * {
    display: inline-flex;
    align-items: center;
    gap: 6px;
  }
  .legend i {
    width: 14px;
    height: 10px;
    border-radius: 2px;
  }
  @media (prefers-reduced-motion) {
    * {
      transition: none !important;
      animation: none !important;
    }
  }
  @media (forced-colors: active) {
    .chart,
    .legend i {
      forced-color-adjust: none;
    }
    [aria-pressed="true"],
    [aria-checked="true"] {
      outline: 2px solid Highlight;
    }
  }
`});var $,W2=p(()=>{"use strict";b();S();D();N2();w3();y();C1();M1();$=class extends W{constructor(){super(...arguments);this.config={};this.isBusy=!1}static getConfigForm(){return i2([t2,{name:"name",selector:{text:{}}},...this.fields()])}static fields(){return[]}set hass(C){let V=this.ha;if(this.ha=C,V?.locale!==C.locale||V.config.time_zone!==C.config.time_zone){let M=new o2(C.locale,C.config.time_zone);this.voice={t:y1(C.locale.language),format:M}}}setConfig(C){this.config=C}getCardSize(){return 7}getGridOptions(){return{columns:12,min_columns:9}}shouldUpdate(){return this.ha!==void 0}async attempt(C){if(this.isBusy)return!1;[this.isBusy,this.failure]=[!0,void 0];try{return await C(),!0}catch(V){return this.failure=await this.explain(V),!1}finally{this.isBusy=!1}}act(C,V,M={}){let[e="",r=""]=C.split("."),t={entity_id:V??"none"};return this.attempt(()=>this.ha.callService(e,r,M,t,!1))}renderFailure(){return this.failure?A`<div role="alert">${R("bad",n5,this.failure)}</div>`:m}async explain(C){let{translation_domain:V,translation_key:M}=C;if(V&&M){let e=await this.ha.loadBackendTranslation("exceptions",V),r=`component.${V}.exceptions.${M}.message`,t=e(r,C.translation_placeholders);if(t)return t}return this.voice.t(C.code==="unauthorized"?"not_allowed":"failed")}};$.styles=P,Z([u()],$.prototype,"config",2),Z([u()],$.prototype,"voice",2),Z([u()],$.prototype,"isBusy",2),Z([u()],$.prototype,"failure",2)});var A2,b3=p(()=>{"use strict";A2=class{constructor(H,C,V,M){this.connection=H;this.request=C;this.onMessage=V;this.onLost=M;this.attempt=0;this.open=()=>{let H=this.forget(),C=V=>{H===this.attempt&&this.onMessage(V)};this.connection.subscribeMessage(C,{...this.request},{resubscribe:!1}).then(V=>{H===this.attempt?this.unsubscribe=V:V().catch(()=>{})},()=>{H===this.attempt&&(this.lose(),this.retry=window.setTimeout(this.open,5e3))})};this.lose=()=>{this.forget(),this.onLost()};H.addEventListener("ready",this.open),H.addEventListener("disconnected",this.lose),H.connected?this.open():M()}close(){this.connection.removeEventListener("ready",this.open),this.connection.removeEventListener("disconnected",this.lose),this.unsubscribe?.().catch(()=>{}),this.forget()}forget(){return clearTimeout(this.retry),this.unsubscribe=void 0,++this.attempt}}});var F,_1=p(()=>{"use strict";b();S();D();W2();y();b3();F=class extends ${constructor(){super(...arguments);this.isLost=!1;this.receivedAt=0}setConfig(C){C.home!==this.config.home&&(this.latest=void 0),super.setConfig(C)}connectedCallback(){super.connectedCallback(),this.latest=void 0,this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.subscription?.close(),this.subscription=this.subscribedTo=void 0}query(){return{}}willUpdate(C){super.willUpdate(C);let V={type:"travel_patterns/subscribe",view:this.view,home:this.config.home||void 0,...this.voice.format.wording,...this.query()};!this.isConnected||JSON.stringify(V)===this.subscribedTo||(this.subscribedTo=JSON.stringify(V),this.subscription?.close(),this.subscription=new A2(this.ha.connection,V,M=>{[this.latest,this.isLost,this.receivedAt]=[M,!1,Date.now()]},()=>this.isLost=!0))}render(){let{latest:C}=this,V=C&&"data"in C?this.renderData(C.data,C.home):void 0;return A`<ha-card>${V??this.renderNoData()}</ha-card>`}renderHeader(C,V){let{t:M}=this.voice,e=this.isLost&&this.latest&&"data"in this.latest;return A`${a2(this.icon,M(this.view),this.config.name||C?.name,V)}
    ${e?A`<div role="status">${R("warn",k1,M("stale"))}</div>`:m}`}renderNoData(){let{t:C}=this.voice,V=A`<div
      class="loading"
      role="status"
      aria-label=${C("loading")}
    ></div>`;if(this.isLost)V=_(k1,C("lost"),C("lost.more"),"warn");else if(this.latest&&"obstacle"in this.latest){let{obstacle:M}=this.latest;V=_(k5,C(`obstacle.${M}`),C(`obstacle.${M}.more`),"warn")}return A`${this.renderHeader(this.latest?.home)}${V}`}};Z([u()],F.prototype,"latest",2),Z([u()],F.prototype,"isLost",2)});var p1,I2=p(()=>{"use strict";b();S();D();k3();B();_1();y();p1=class extends F{query(){return{date:this.date}}renderStepper({date:H,first_date:C,today:V}){let{t:M,format:e}=this.voice,r=this.date??V,t=d=>{d<C||d>V||(this.date=d===V?void 0:d,this.leaveDay())},a=H.slice(0,4)===V.slice(0,4)?e.date(H,{weekday:"short",day:"numeric",month:"short"}):e.date(H,{day:"numeric",month:"short",year:"numeric"});return H===V&&(a=M("today")),H===O(V,-1)&&(a=M("yesterday")),A`<div class="stepper">
      ${I(c5,M("day_before"),()=>t(O(r,-1)),H<=C)}
      <div class="date">
        <span aria-live="polite">${a}</span>
        <input
          type="date"
          aria-label=${M("pick_day")}
          min=${C}
          max=${V}
          .value=${f3(r)}
          @click=${({target:d})=>d.showPicker()}
          @change=${({target:d})=>t(d.value||V)}
        />
      </div>
      ${I(S5,M("day_after"),()=>t(O(r,1)),H>=V)}
    </div>`}};Z([u()],p1.prototype,"date",2)});function d2({label:L,text:H,value:C,end:V,step:M,move:e}){let r=i=>{let{left:a,width:d}=i.currentTarget.getBoundingClientRect();e(Math.round(E1((i.clientX-a)/d,0,1)*V))};return A`<div
    class="scrubber"
    role="slider"
    tabindex="0"
    aria-label=${L}
    aria-valuemin="0"
    aria-valuemax=${V}
    aria-valuenow=${C}
    aria-valuetext=${H}
    @click=${r}
    @pointermove=${i=>{i.buttons&&r(i)}}
    @keydown=${i=>{let a=A7[i.key];a!==void 0&&(i.preventDefault(),e(E1(C+a*M,0,V)))}}
  ></div>`}var A7,U2=p(()=>{"use strict";S();y();A7={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-6,PageUp:6,Home:-1/0,End:1/0}});function z2(L,{format:H}){return(L.usual?.stretches??[]).map(({from:C,to:V,...M})=>({start:H.calendar.momentOf(L.date,C),end:H.calendar.momentOf(L.date,V),...M}))}function P3(L,H){let{t:C}=H,V=z2(L,H),M=(t,i,a,d)=>({label:t,tone:i,spans:a,usual:V.filter(o=>JSON.stringify(o.place)===JSON.stringify(d))}),e=[...L.rooms].sort((t,i)=>B3.indexOf(t.role)-B3.indexOf(i.role)).map(({id:t,name:i})=>{let a=L.stays.filter(({room:d})=>d===t);return M(i,"calm",a,{room:t})}),r=L.alerts.filter(({type:t})=>t!=="wandering_started").map(({raised_at:t,ended_at:i})=>({start:t,end:i??t}));return[M(C("in_bed"),"night",L.sleep,"asleep"),...e,M(C("out"),"good",L.outings,"out"),M(C("activities"),"plain",d7(L.activities)),M(C("visitors"),"good",L.visitors),M(C("away"),"plain",L.away),M(C("alert.wandering_started"),"bad",L.bouts),M(C("alerts"),"bad",r)].filter(({spans:t,usual:i})=>t.length+i.length>0)}function d7(L){let H=[];for(let C of L.filter(({start:V,end:M})=>M-V>=T3)){let V=H.at(-1);V?.id===C.id&&C.start-V.end<2*T3?V.end=C.end:H.push({...C})}return H}var T3,B3,G2=p(()=>{"use strict";B();T3=600,B3=["bedroom","bathroom","kitchen","living","other","hall","entry"]});function R3(L,H,C){let{t:V,format:M}=C,e=l=>l.find(({start:s,end:x})=>s<=H&&H<x),r=l=>typeof l=="string"?V(l==="asleep"?"in_bed":"out"):L.rooms.find(({id:s})=>s===l.room)?.name??l.room,t=e(L.stays),i=[[e(L.away),V("away")],[e(L.unseen),V("day.unseen")],[e(L.bouts),V("alert.wandering_started")],[e(L.night_trips),V("night_trip")],[e(L.sleep),V("in_bed")],[e(L.outings),V("out")],[t,t?r(t):""]],[a,d]=i.find(([l])=>l)??[],o=e(L.activities),v=e(z2(L,C).sort((l,s)=>s.share-l.share)),n=[o&&V("day.activity",{name:o.name}),e(L.visitors)&&V("visitors"),v&&V("usually",{what:r(v.place)})];return[a&&d?`${d}, ${M.span(a)}`:V("day.nothing"),n.filter(Boolean).join(" \xB7 ")]}var F3=p(()=>{"use strict";G2()});var U,m1,D3,c1=p(()=>{"use strict";b();U={active:z5,resting:_5,asleep:l5,out:w5,visitors:A5,away:m5,needs_attention:d5,cannot_see:u2},m1={wandering_started:z1,inactivity:U5,night_exit:O5,long_bathroom_stay:h2,long_outing:h5,cannot_see:u2},D3={bedroom:v5,bathroom:h2,kitchen:E5,living:$5,hall:U1,entry:g5,other:y5}});function E3(L,{t:H,format:C}){let V=(n,l,s,x,c)=>({at:Math.max(n,L.start),time:C.when(n,L.start),tone:l,icon:s,title:x,detail:c}),M=(n,l,s,x)=>n.map(({start:c,end:k})=>V(c,l,s,x,C.duration(k-c))),e=n=>typeof n=="number"?H("usually",{what:C.clock(n)}):void 0,r=n=>L.start<=n&&n<L.end,t=({start:n})=>L.alerts.some(l=>l.type==="wandering_started"&&Math.abs(l.start-n)<p7),[i,a]=[L.night_trips.map(({start:n})=>n),(L.start+L.end)/2],d=H("alert.wandering_started"),o=L.date===L.first_date?L.start:-1/0,v=L.unseen.filter(({start:n,end:l})=>n>o&&l-n>=n7);return[...L.went_to_bed.filter(r).map(n=>V(n,"night",U.asleep,H("went_to_bed"),e(L.usual?.went_to_bed))),...L.got_up.filter(r).map(n=>V(n,"good",Q5,H("got_up"),e(L.usual?.got_up))),...[i.filter(n=>n<a),i.filter(n=>n>=a)].flatMap(n=>{let l=H(n.length>1?"measure.night_trips":"night_trip"),s=n.length>1?n.map(x=>C.time(x)).join(", "):"";return n.slice(0,1).map(x=>V(x,"night",G5,l,s))}),...M(L.outings,"good",U.out,H("out")),...M(L.visitors,"good",U.visitors,H("visitors")),...M(L.away,"plain",U.away,H("away")),...M(v,"warn",U.cannot_see,H("day.unseen")),...M(L.bouts.filter(n=>!t(n)),"bad",m1.wandering_started,d),...L.alerts.map(({type:n,raised_at:l,ended_at:s,reason:x,answered_by:c})=>{let k=[x,s?H("day.ended",{time:C.when(s,L.start)}):H("day.open"),c&&H("day.answered",{name:c})];return V(l,"bad",m1[n],H(`alert.${n}`),k.filter(Boolean).join(" "))})].sort((n,l)=>n.at-l.at)}var n7,p7,_3=p(()=>{"use strict";b();B();c1();n7=600,p7=.25*3600});var $3,N3=p(()=>{"use strict";S();$3=w`
  .timeline {
    display: grid;
    grid-template-columns: fit-content(28%) 1fr;
    gap: 2px 10px;
  }
  .labels {
    min-width: 0;
    color: var(--faint);
    font-size: 12px;
    line-height: 28px;
  }
  .tracks {
    position: relative;
    border-inline-end: 1px solid var(--rule);
    direction: ltr;
  }
  .lane {
    position: relative;
    display: block;
    width: 100%;
    height: 28px;
  }
  .lane + .lane {
    box-shadow: 0 -1px var(--soft);
  }
  .lane b {
    position: absolute;
    top: 4px;
    bottom: 4px;
    container-type: inline-size;
    overflow: hidden;
    background: color-mix(in srgb, var(--tone) 22%, var(--paper));
    box-shadow: inset 1px 0 color-mix(in srgb, var(--tone) 70%, var(--paper));
    font-size: 10px;
    font-weight: 400;
  }
  .lane b span {
    display: none;
    padding: 0 2px 0 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container (width > 44px) {
    .lane b span {
      display: block;
    }
  }
  .actual {
    fill: var(--tone);
  }
  .usual {
    fill: color-mix(in srgb, var(--ink) 30%, transparent);
  }
  .tracks i,
  .tracks .hatched {
    position: absolute;
    top: 0;
    bottom: 0;
  }
  .tracks i {
    border-left: 1px solid var(--rule);
  }
  .tracks .cursor {
    margin: -3px 0 -3px -1px;
    border-left: 2px solid var(--ink);
  }
  .hatched {
    background: repeating-linear-gradient(
      135deg,
      color-mix(in srgb, var(--ink) 28%, transparent) 0 1px,
      transparent 1px 5px
    );
  }
  .key {
    background: var(--tone);
  }
  .legend .thin {
    height: 5px;
    background: color-mix(in srgb, var(--ink) 30%, transparent);
  }
  .moment,
  .hint {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 54px;
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--soft);
  }
  .moment b {
    font-size: 16px;
    font-weight: 500;
    white-space: nowrap;
  }
  ol {
    margin: -4px -8px -6px;
  }
  li button {
    width: 100%;
    padding: 5px 8px;
    background: none;
  }
  .time {
    white-space: nowrap;
  }
`});function n2(L,H=C=>C/24){return A`<div class="axis" aria-hidden="true">
    ${Q2.map(C=>A`<span style="position: absolute; left: ${f(H(C))}">
          ${L.hour(C)}
        </span>`)}
  </div>`}var Q2,j2=p(()=>{"use strict";S();y();Q2=[0,6,12,18]});function W3(L,H,C,V,{t:M,format:e}){let r=o=>E1((o-L.start)/(L.end-L.start),0,1),t=o=>r(e.calendar.momentOf(L.date,o*60)),i=({start:o,end:v})=>`left: ${f(r(o))}; width: ${f(r(v)-r(o))}`,a=({start:o,end:v},n,l,s=0)=>{let x=Math.max(r(v)-r(o),s);return`M${r(o)} ${n}h${x}v${l}h${-x}z`},d=({tone:o,spans:v,usual:n})=>{if(v[0]?.name!==void 0)return A`<div class="lane ${o}">
        ${v.map(s=>A`<b style=${i(s)}><span>${s.name}</span></b>`)}
      </div>`;let l=o==="bad"?l7:m7;return A`<svg class="lane ${o}" viewBox="0 0 1 28" preserveAspectRatio="none">
      <path class="actual" d=${v.map(s=>a(s,3,13,l)).join("")} />
      <path class="usual" d=${n.map(s=>a(s,18,1+6*s.share)).join("")} />
    </svg>`};return A`<div class="chart timeline">
      <div class="labels" aria-hidden="true">
        ${H.map(({label:o})=>A`<div class="clipped">${o}</div>`)}
      </div>
      <div class="tracks">
        <div aria-hidden="true">
          ${Q2.map(o=>A`<i style="left: ${f(t(o))}"></i>`)}
          ${L.unseen.map(o=>A`<span class="hatched" style=${i(o)}></span>`)}
          ${H.map(d)}
          ${C?A`<i class="cursor" style="left: ${f(r(C))}"></i>`:m}
        </div>
        ${V}
      </div>
      <span></span>${n2(e,t)}
    </div>
    <div class="legend" aria-hidden="true">
      <span><i class="key"></i>${M("day.this")}</span>
      ${L.usual?A`<span><i class="key thin"></i>${M("day.usual")}</span>`:m}
      ${L.unseen.length?A`<span><i class="hatched"></i>${M("day.unseen")}</span>`:m}
    </div>`}var m7,l7,I3=p(()=>{"use strict";S();j2();y();m7=.003,l7=.012});var S1,U3=p(()=>{"use strict";b();S();D();B();I2();y();U2();C1();G2();F3();_3();N3();I3();S1=class extends p1{constructor(){super(...arguments);this.view="day";this.icon=I5}leaveDay(){this.picked=void 0}renderData(C,V){let{t:M}=this.voice,e=E3(C,this.voice),r=C.stays.length+C.outings.length+C.sleep.length>0;return A`
      ${this.renderHeader(V,this.renderStepper(C))}
      ${r?this.renderChart(C):_(x5,M("day.empty"),M("day.empty.more"))}
      ${e.length?A`<ol aria-label=${M("day.happened")}>
              ${e.map(t=>this.renderHappening(t))}
            </ol>`:m}
    `}renderChart(C){let{t:V,format:M}=this.voice,e=this.picked&&C.start<=this.picked&&this.picked<C.end?this.picked:void 0,[r,t]=R3(C,e??C.start,this.voice),i=M.time(e??C.start),a=d2({label:V("day.time"),text:[i,r,t].filter(Boolean).join(". "),value:Math.round(((e??C.start)-C.start)/60),end:(C.end-C.start)/60-1,step:10,move:d=>this.picked=C.start+d*60});return A`<div class="stack">
      ${W3(C,P3(C,this.voice),e,a,this.voice)}
      ${e===void 0?A`<p class="secondary hint">${V("day.hint")}</p>`:A`<div class="moment"><b>${i}</b>${E(r,t)}</div>`}
    </div>`}renderHappening({at:C,time:V,tone:M,icon:e,title:r,detail:t}){return A`<li>
      <button class="row" @click=${()=>this.picked=C}>
        ${X(M,e)}${E(r,t)}<span class="secondary time">${V}</span>
      </button>
    </li>`}};S1.styles=[P,$3],Z([u()],S1.prototype,"picked",2)});function z3(L,{t:H}){let{told:C,unavailable_sensors:V,sensor_problems:M,learning:e}=L,r=[L.status==="away"&&R("warn",s2,H("now.paused")),C!=="everyone"&&R(C==="nobody"?"bad":"warn",s2,H(`told.${C}`),H(`told.${C}.more`)),L.has_failed&&R("warn",c2,H("now.failed"),H("now.failed.more")),V.length>0&&R("warn",c2,H("now.unavailable"),V.join(", ")),M.length>0&&R("warn",j5,H("now.problems"),M.join(" ")),e&&R("plain",I1,H("now.learning",e),H("now.learning.more"))].filter(Boolean);return r.length?A`<div class="stack">${r}</div>`:m}function G3(L,H,{t:C,format:V}){let{went_to_bed:M,got_up:e,night_trips:r}=L,t=e!==null&&H-e<86400&&e>(M??0),a=[M!==null&&H-M<1.25*86400&&[C("went_to_bed"),V.time(M)],r!==null&&[C("night_trips"),V.number(r)],t&&[C("got_up"),V.when(e,H)]].filter(d=>d!==!1);return a.length?A`<dl class="facts">
    ${a.map(([d,o])=>A`<div>
          <dt class="secondary">${d}</dt>
          <dd>${o}</dd>
        </div>`)}
  </dl>`:m}function Q3(L,H,{t:C,format:V}){return L.recent_alerts.slice(0,v7).map(({type:M,raised_at:e,reason:r})=>{let t=C("now.earlier",{alert:C(`alert.${M}`),time:V.when(e,H)});return R("plain",m1[M],t,r)})}var v7,j3=p(()=>{"use strict";b();S();B();c1();y();v7=2});function q3(L,H,C){return{tone:p2(L)?"plain":x7[L.status],icon:U[p2(L)?"cannot_see":L.status],sentence:Y3(L,H,C),detail:s7(L,H,C)}}function K3(L,H,C){let{t:V,format:M}=C,e=M.when(L.time,H);return{tone:"warn",icon:k1,sentence:V("now.stale"),detail:V("now.last_known",{time:e,status:Y3(L,H,C)})}}function p2({status:L,last_seen:H}){return!H&&(L==="active"||L==="resting")}function Y3(L,H,{t:C,format:V}){let{status:M,since:e,away_until:r}=L;if(p2(L))return C("now.waiting");if((M==="asleep"||M==="out")&&e){let t=M==="asleep"?V.time(e):V.when(e,H);return C(`status.${M}.since`,{time:t})}return M==="away"&&r?C("status.away.until",{date:V.date(V.calendar.dateOf(r))}):C(`status.${M}`)}function s7(L,H,{t:C,format:V}){let M=L.last_seen;if(!M)return C(p2(L)?"now.never_seen":"now.waiting");let e=H-M.time<60?C("just_now"):V.ago(H-M.time);return C("now.last_seen",{ago:e,room:M.room})}var x7,J3=p(()=>{"use strict";b();B();c1();x7={active:"good",resting:"calm",asleep:"night",out:"calm",visitors:"good",away:"plain",needs_attention:"bad",cannot_see:"warn"}});var X3,C0=p(()=>{"use strict";S();X3=w`
  .hero {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 4px 0;
  }
  .hero .badge {
    width: 64px;
    height: 64px;
  }
  .hero .icon {
    width: 36px;
    height: 36px;
  }
  .hero.bad .badge {
    background: var(--tone);
    color: white;
  }
  .sentence {
    font-size: 22px;
    font-weight: 500;
    line-height: 28px;
  }
  .seen {
    margin-top: 2px;
  }
  .alerts {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 14px;
    border: 1px solid color-mix(in srgb, var(--tone) 50%, transparent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 8%, transparent);
  }
  .alerts .row,
  .answer {
    display: flex;
    gap: 8px;
  }
  .alerts .row .icon {
    color: var(--tone);
  }
  .alerts h3 {
    flex: 1;
    font-size: 16px;
  }
  .alerts [role="status"]:not(:has(p)) {
    position: absolute;
  }
  .facts {
    display: flex;
    padding: 10px 0;
    border: 1px solid var(--rule);
    border-radius: 12px;
    text-align: center;
  }
  .facts div {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    padding: 0 6px;
    hyphens: auto;
  }
  .facts div + div {
    border-inline-start: 1px solid var(--rule);
  }
  dd {
    font-size: 18px;
    font-weight: 500;
    line-height: 26px;
  }
  .switches {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .switches button {
    gap: 10px;
    padding: 8px 12px;
  }
  .switches .icon {
    color: var(--faint);
  }
  .switches [aria-checked="true"] {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 14%, transparent);
  }
  .switches [aria-checked="true"] .icon {
    color: var(--tone);
  }
  .switches [aria-checked="true"]:disabled {
    opacity: 1;
  }
`});var Z7,u7,c7,h1,H0=p(()=>{"use strict";b();S();D();B();c1();_1();y();C1();j3();J3();C0();Z7=75,u7=5e3,c7=179,h1=class extends F{constructor(){super(...arguments);this.view="now";this.icon=b5;this.isPlanningAway=!1;this.redraw=()=>this.requestUpdate()}static fields(){return[{name:"hide_controls",selector:{boolean:{}}}]}connectedCallback(){super.connectedCallback(),this.timer=window.setInterval(this.redraw,u7),document.addEventListener("visibilitychange",this.redraw)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.timer),document.removeEventListener("visibilitychange",this.redraw)}renderData(C,V){let M=Math.abs(Date.now()-this.receivedAt)/1e3,e=C.time+M,r=this.isLost||M>Z7,t=(r?K3:q3)(C,e,this.voice);return A`
      <div class="hero ${t.tone}">
        ${X(t.tone,t.icon)}
        <div class="lines">
          <h2 class="secondary clipped">${this.config.name||V.name}</h2>
          <p class="sentence" role="status">${t.sentence}</p>
          <p class="seen">${t.detail}</p>
        </div>
      </div>
      ${C.alerts.length?this.renderAlerts(C,e,r):m}
      ${r?m:A`${z3(C,this.voice)} ${G3(C,e,this.voice)}
            ${Q3(C,e,this.voice)}
            ${this.config.hide_controls?m:this.renderControls(C,e)}`}
      ${this.renderFailure()}
    `}renderAlerts({alerts:C,controls:V},M,e){let{t:r}=this.voice,t=o=>async()=>{this.renderRoot.querySelector(".alerts")?.focus(),await this.act(`travel_patterns.${o}`,V.alert)},i=A`<div class="buttons">
      <button class="strong" @click=${t("acknowledge")}>
        ${g(Z2)}${r("acknowledge")}
      </button>
      ${C.some(({stage:o})=>o==="ringing")?A`<button @click=${t("snooze")}>${g(g2)}${r("snooze")}</button>`:m}
    </div>`,a=!e&&C.some(({stage:o})=>o!=="acknowledged"),d=A`<p class="secondary">${r("read_only")}</p>`;return A`<div class="alerts bad" tabindex="-1">
      ${C.map(o=>this.renderAlert(o,M))}
      ${a?V.alert?i:d:m}
    </div>`}renderAlert(C,V){let{t:M,format:e}=this.voice,r=C.answered_by??M("someone"),t=e.when(C.snoozed_until??V,V),i={ringing:m,snoozed:A`<p class="answer">${g(g2)}${M("snoozed",{name:r,until:t})}</p>`,acknowledged:A`<p class="answer">${g(Z2)}${M("acknowledged",{name:r})}</p>`};return A`<div class="stack">
      <div class="row">
        ${g(m1[C.type])}
        <h3>${M(`alert.${C.type}`)}</h3>
        <span class="secondary">${e.when(C.raised_at,V)}</span>
      </div>
      <p role="alert">${C.reason}</p>
      <p class="primary">${M(`advice.${C.type}`)}</p>
      <div role="status">${i[C.stage]}</div>
    </div>`}renderControls(C,V){let{controls:M,visitors_until:e,away_until:r}=C;if(this.isPlanningAway)return this.renderAwayForm(C,V);let t=()=>this.act(e?"switch.turn_off":"switch.turn_on",M.visitors),i=()=>r?this.act("switch.turn_off",M.away):this.planAway(!0),a=(r?M.away:M.away_until)!==null;return!M.visitors&&!a&&!e&&!r?m:A`<div class="switches">
      ${this.renderSwitch("visitors",e,V,M.visitors!==null,t)}
      ${this.renderSwitch("away",r,V,a,i)}
    </div>`}renderSwitch(C,V,M,e,r){let{t,format:i}=this.voice,d=V?t("until",{time:(o=>C==="away"?i.date(i.calendar.dateOf(o)):i.when(o,M))(V)}):t("off");return A`<button
      id=${C}
      role="switch"
      aria-checked=${V!==null}
      ?disabled=${!e}
      @click=${r}
    >
      ${g(U[C])}${E(t(C),d)}
    </button>`}renderAwayForm({controls:C},V){let{t:M,format:e}=this.voice,r=e.calendar.dateOf(V);return A`<form class="stack" @submit=${async i=>{i.preventDefault();let a=new FormData(i.target).get("date");await this.act("date.set_value",C.away_until,{date:a})&&await this.planAway(!1)}}>
      <label>
        <span class="primary">${M("away.until")}</span>
        <input
          name="date"
          type="date"
          required
          min=${r}
          max=${O(r,c7)}
          value=${O(r,1)}
        />
      </label>
      <p class="secondary">${M("away.means")}</p>
      <div class="buttons">
        <button type="button" @click=${()=>this.planAway(!1)}>${M("cancel")}</button>
        <button class="strong">${M("away.confirm")}</button>
      </div>
    </form>`}async planAway(C){this.isPlanningAway=C,await this.updateComplete,this.renderRoot.querySelector(C?"input":"#away")?.focus()}};h1.styles=[P,X3],Z([u()],h1.prototype,"isPlanningAway",2)});var V0,m2,L0=p(()=>{a1();_2();$2();V0=(L,H,C)=>{let V=new Map;for(let M=H;M<=C;M++)V.set(L[M],M);return V},m2=M2(class extends s1{constructor(L){if(super(L),L.type!==q.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let M=[],e=[],r=0;for(let t of L)M[r]=V?V(t,r):r,e[r]=C(t,r),r++;return{values:e,keys:M}}render(L,H,C){return this.dt(L,H,C).values}update(L,[H,C,V]){let M=O3(L),{values:e,keys:r}=this.dt(H,C,V);if(!Array.isArray(M))return this.ut=r,e;let t=this.ut??=[],i=[],a,d,o=0,v=M.length-1,n=0,l=e.length-1;for(;o<=v&&n<=l;)if(M[o]===null)o++;else if(M[v]===null)v--;else if(t[o]===r[n])i[n]=J(M[o],e[n]),o++,n++;else if(t[v]===r[l])i[l]=J(M[v],e[l]),v--,l--;else if(t[o]===r[l])i[l]=J(M[o],e[l]),Z1(L,i[l+1],M[o]),o++,l--;else if(t[v]===r[n])i[n]=J(M[v],e[n]),Z1(L,M[o],M[v]),v--,n++;else if(a===void 0&&(a=V0(r,n,l),d=V0(t,o,v)),a.has(t[o]))if(a.has(t[v])){let s=d.get(r[n]),x=s!==void 0?M[s]:null;if(x===null){let c=Z1(L,M[o]);J(c,e[n]),i[n]=c}else i[n]=J(x,e[n]),Z1(L,M[o],x),M[s]=null;n++}else r2(M[v]),v--;else r2(M[o]),o++;for(;n<=l;){let s=Z1(L,i[l+1]);J(s,e[n]),i[n++]=s}for(;o<=v;){let s=M[o++];s!==null&&r2(s)}return this.ut=r,e2(L,i),T}})});var q2=p(()=>{L0()});function M0(L,H){let C=L.length>15?4:3,V=S7(L.length,C),M=L.map(()=>[]);for(let{rooms:t,usual_count:i}of H){let a=4**Math.round(Math.log2(1+i)/2),[d,o]=[L.indexOf(t[0]),L.indexOf(t[1])];M[d]?.push({other:o,weight:a}),M[o]?.push({other:d,weight:a})}let e=(t,i)=>(M[i]??[]).reduce((a,{other:d,weight:o})=>a+o*$1(t[i],t[d]),0),r={cellOf:V,total:1/0};for(let t=0;t<Math.min(V.length,400/L.length);t++){let i=h7([...V.slice(t),...V.slice(0,t)],L.length,e),a=L.reduce((d,o,v)=>d+e(i,v),0);a<r.total&&(r={cellOf:i,total:a})}return g7(L,r.cellOf,C)}function $1(L,H){return L&&H?(L.x-H.x)**2+.75*(L.y-H.y)**2:0}function S7(L,H){let C=[];for(let V=0;V<3||C.length<L+L/8;V++)for(let M=V%2?0:.5;M<=H-1;M++)C.push({x:M,y:V});return C}function h7(L,H,C){let V=(M,e)=>{[L[M],L[e]]=[L[e],L[M]]};for(let M=!1;!M;){M=!0;for(let e=0;e<H;e++)for(let r=e+1;r<L.length;r++){let t=C(L,e)+C(L,r);V(e,r),C(L,e)+C(L,r)<t-1e-6?M=!1:V(e,r)}}return L}function g7(L,H,C){let V=H.slice(0,L.length),[M,e]=[V.map(({x:a})=>a),V.map(({y:a})=>a)],r=(C-1-Math.min(...M)-Math.max(...M))/2,t=Math.min(...e),i=new Map(V.map(({x:a,y:d},o)=>[L[o]??"",{x:a+r,y:d-t}]));return{columns:C,rows:Math.max(...e)-t+1,places:i}}var K2=p(()=>{"use strict"});function t0({rooms:L,links:H},{columns:C,rows:V,places:M},e,{t:r}){let t=x=>M.get(x)??{x:0,y:0},i=({x,y:c})=>`left: ${f((x+.5)/C)}; top: ${(c+.5)*e0}px`,a=(x,c)=>{let[k,L1]=x<c?[t(x),t(c)]:[t(c),t(x)],f1=f7(k,L1,[...M.values()]);return`M${k.x} ${k.y}Q${f1.x} ${f1.y} ${L1.x} ${L1.y}`},d=Math.max(1,...H.map(({count:x})=>x)),o=e?.path.slice(0,e.step+1)??[],v=o.at(-1),n=x=>L.find(({id:c})=>c===x)?.name??x,l=H.filter(({count:x})=>x>0),s=l.map(({rooms:[x,c],count:k})=>r("paths.link",{a:n(x),b:n(c),count:k}));return A`<div
    class="chart map ${e?"replaying":""} ${e?.isBout?"bad":"calm"}"
    style="height: ${V*e0}px; --columns: ${C}"
    role="img"
    aria-label=${[r("paths.map"),...s].join(". ")}
  >
    <svg class="links" viewBox="-0.5 -0.5 ${C} ${V}" preserveAspectRatio="none">
      ${l.map(({rooms:[x,c],count:k})=>{let L1=Math.max(1,O7*k/d);return R2`<path d=${a(x,c)} stroke-width=${L1} />`})}
      ${o.slice(1).map((x,c)=>R2`<path class="walked" d=${a(o[c]??x,x)} />`)}
    </svg>
    ${L.map(({id:x,name:c,role:k})=>A`<div
          class="room ${o.includes(x)?"visited":""} ${x===v?"here":""}"
          style=${i(t(x))}
          title=${c}
        >
          ${g(D3[k])}<span>${c}</span>
        </div>`)}
    ${v===void 0?m:A`<span class="walker" style=${i(t(v))}>${o.length}</span>`}
  </div>`}function f7(L,H,C){let V={x:(L.x+H.x)/2,y:(L.y+H.y)/2},M=Math.sqrt($1(L,H)),e=r=>r!==L&&r!==H&&Math.sqrt($1(L,r))+Math.sqrt($1(r,H))<1.02*M;return C.some(e)?{x:V.x+r0*(H.y-L.y),y:V.y-r0*(H.x-L.x)}:V}var e0,O7,r0,i0=p(()=>{"use strict";S();c1();y();K2();e0=92,O7=9,r0=.45});var o0,a0=p(()=>{"use strict";S();o0=w`
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 32px;
  }
  @container (width > 680px) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  .map {
    position: relative;
    scroll-margin-top: 80px;
  }
  .links {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .links path {
    fill: none;
    stroke: color-mix(in srgb, var(--primary-color) 55%, var(--paper));
    vector-effect: non-scaling-stroke;
  }
  .replaying .links path {
    stroke: var(--rule);
  }
  .replaying .links .walked {
    stroke: var(--tone);
    stroke-width: 4;
  }
  .room,
  .walker {
    position: absolute;
    translate: -50% -50%;
  }
  .room {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: min(76% / var(--columns), 112px);
    gap: 1px;
    height: 60px;
    padding: 0 2px;
    border: 1px solid var(--rule);
    border-radius: 14px;
    background: color-mix(in srgb, var(--ink) 5%, var(--paper));
    font-size: 12px;
    transition: background-color 0.3s;
  }
  .room span {
    display: -webkit-box;
    overflow: hidden;
    line-height: 14px;
    text-align: center;
    hyphens: auto;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .room .icon {
    color: var(--faint);
  }
  .visited {
    border: 2px solid var(--tone);
  }
  .here {
    background: color-mix(in srgb, var(--tone) 20%, var(--paper));
  }
  .walker {
    min-width: 26px;
    margin: -26px 0 0 30px;
    padding: 0 4px;
    border: 2px solid var(--paper);
    border-radius: 13px;
    background: color-mix(in srgb, var(--tone) 72%, black);
    color: white;
    font-size: 12px;
    font-weight: 500;
    line-height: 22px;
    text-align: center;
    transition:
      left 0.4s,
      top 0.4s;
  }
  .hint {
    text-align: center;
  }
  .player {
    padding: 10px 6px 4px;
    border-radius: 12px;
    background: var(--soft);
  }
  .player .lines {
    padding-inline-start: 8px;
  }
  .player .row {
    gap: 6px;
  }
  .player input {
    flex: 1;
    padding: 0;
    accent-color: var(--tone);
  }
  .position {
    width: 42%;
    padding-inline-start: 4px;
  }
  ul {
    margin: 0 -8px;
  }
  li button {
    width: 100%;
    padding: 5px 8px;
    background: none;
  }
  li [aria-pressed="true"] {
    border-color: var(--rule);
    background: var(--soft);
  }
  li .secondary {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`});function Y2({start:L,isBout:H}){return`${L} ${String(H)}`}function n0(L,{rooms:H}){return L.map(C=>H.find(({id:V})=>V===C)?.name??C)}var y7,A0,k7,d0,z,p0=p(()=>{"use strict";b();S();D();q2();I2();y();C1();K2();i0();a0();y7={direct:p5,pacing:z1,lapping:N5,random:D5},A0=5,k7=20,d0=8,z=class extends p1{constructor(){super(...arguments);this.view="paths";this.icon=T5;this.step=0;this.listed=A0;this.hidesDirect=!1}disconnectedCallback(){super.disconnectedCallback(),this.pause()}leaveDay(){this.pick(void 0),this.listed=A0}renderData(C,V){let{t:M}=this.voice,{picked:e,step:r}=this,t=C.walks.length+C.bouts.length>0;return A`
      ${this.renderHeader(V,this.renderStepper(C))}
      <div class="columns">
        <div class="stack">
          ${t0(C,this.layoutOf(C),e&&{...e,step:r},this.voice)}
          ${e?this.renderPlayer(e,C):m}
          ${t&&!e?A`<p class="secondary hint">${M("paths.hint")}</p>`:m}
        </div>
        ${t?this.renderList(C):_(U1,M("paths.empty"),M("paths.empty.more"))}
      </div>
    `}layoutOf({rooms:C,links:V}){let M=C.map(({id:r})=>r).sort(),e=JSON.stringify([M,V.length>0]);return this.layout?.of!==e&&(this.layout={of:e,is:M0(M,V)}),this.layout.is}renderPlayer(C,V){let{t:M,format:e}=this.voice,{path:r,pattern:t,start:i,end:a}=C,d=M("paths.step",{step:this.step+1,of:r.length,room:n0(r,V)[this.step]??""}),o=({target:n})=>{this.pause(),this.step=n.valueAsNumber},v=[e.time(i),a>i&&e.duration(a-i)];return A`<div class="player ${C.isBout?"bad":"calm"}">
      <div class="row">
        <div class="lines" role="status">
          <span class="primary">${[this.titleOf(C),...v].filter(Boolean).join(" \xB7 ")}</span>
          <span class="secondary"
            >${M(`pattern.${t??"unknown"}.means`)}
            ${C.isBout||t==="direct"?m:M("pattern.ordinary")}</span
          >
        </div>
        ${I(W1,M("close"),()=>{this.renderRoot.querySelector("li [aria-pressed=true]")?.focus(),this.pick(void 0)})}
      </div>
      <div class="row">
        ${I(this.timer?B5:R5,M(this.timer?"pause":"play"),()=>{this.timer?this.pause():this.play(C)})}
        <input
          type="range"
          max=${r.length-1}
          .valueAsNumber=${this.step}
          aria-label=${M("paths.position")}
          aria-valuetext=${d}
          @input=${o}
        />
        <span class="secondary clipped position">${d}</span>
      </div>
    </div>`}renderList(C){let{t:V}=this.voice,M=C.walks.filter(({pattern:i})=>i!=="direct"),e=this.hidesDirect?M:C.walks,r=[...C.bouts.map(i=>({...i,isBout:!0})).reverse(),...e.map(i=>({...i,isBout:!1})).reverse()],t=[[!1,V("paths.all",{count:C.walks.length})],[!0,V("paths.winding",{count:M.length})]];return A`<div class="stack">
      ${u1(V("measure.walks"),t,this.hidesDirect,i=>this.hidesDirect=i)}
      <ul>
        ${m2(r.slice(0,this.listed),Y2,i=>this.renderWalk(i,C))}
      </ul>
      ${r.length>this.listed?A`<button class="quiet" @click=${()=>this.listed+=k7}>
              ${V("show_more")}
            </button>`:m}
      ${C.shows_patterns?m:A`<p class="secondary">${V("paths.slow")}</p>`}
    </div>`}renderWalk(C,V){let e=[...n0(C.path.slice(0,d0),V),...C.path.length>d0?["\u2026"]:[]].join(" \u2192 ");return A`<li>
      <button
        class="row"
        aria-pressed=${this.picked!==void 0&&Y2(this.picked)===Y2(C)}
        @click=${()=>this.pick(C)}
      >
        ${X(C.isBout?"bad":"calm",y7[C.pattern??"pacing"])}
        ${E(this.titleOf(C),e)}
        <span class="secondary">${this.voice.format.time(C.start)}</span>
      </button>
    </li>`}titleOf({pattern:C,isBout:V}){let{t:M}=this.voice;return[V&&M("alert.wandering_started"),C&&M(`pattern.${C}`)].filter(Boolean).join(" \xB7 ")}pick(C){this.pause(),this.picked=C,C&&(this.step=C.path.length-1,matchMedia("(prefers-reduced-motion)").matches||this.play(C),this.renderRoot.querySelector(".map")?.scrollIntoView({block:"nearest"}))}play({path:C}){this.step>=C.length-1&&(this.step=0);let V=()=>{this.step=Math.min(this.step+1,C.length-1),this.step>=C.length-1&&this.pause()};this.timer=window.setInterval(V,C.length>12?450:900)}pause(){clearInterval(this.timer),this.timer=void 0}};z.styles=[P,o0],Z([u()],z.prototype,"picked",2),Z([u()],z.prototype,"step",2),Z([u()],z.prototype,"timer",2),Z([u()],z.prototype,"listed",2),Z([u()],z.prototype,"hidesDirect",2)});var m0,l0=p(()=>{"use strict";S();m0=w`
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    align-items: end;
    gap: 12px 32px;
  }
  form[aria-busy="true"] button {
    opacity: 0.6;
    cursor: progress;
  }
  form .row {
    gap: 8px;
  }
  input {
    padding: 0 10px;
  }
  dialog {
    width: min(900px, 100vw);
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: env(safe-area-inset-top) 0 0;
    border: 0;
    background: var(--card-background-color);
    color: var(--ink);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 55%);
  }
  .tools {
    gap: 8px;
    padding: 10px 12px;
    border-bottom: 1px solid var(--rule);
  }
  .tools .round {
    margin-inline-start: auto;
  }
  iframe {
    flex: 1;
    border: 0;
    background: white;
    color-scheme: light;
  }
`});function v0(L,H){let C=document.createElement("a");C.href=URL.createObjectURL(new Blob([L[H]],{type:b7[H]})),C.download=`${L.file_name}.${H}`,C.click(),setTimeout(()=>URL.revokeObjectURL(C.href),6e4)}var w7,b7,H1,x0=p(()=>{"use strict";b();S();D();B();W2();y();C1();l0();w7=91,b7={html:"text/html",csv:"text/csv"},H1=class extends ${constructor(){super(...arguments);this.submit=C=>{C.preventDefault();let V=new FormData(C.target),[M,e]=[V.get("start"),V.get("end")].sort();this.attempt(async()=>{let r=await this.ha.callWS({type:"travel_patterns/report",home:this.config.home||void 0,...this.voice.format.wording,start:M,end:e});C.submitter?.getAttribute("value")==="csv"?v0(r,"csv"):(this.report=r,await this.updateComplete,this.dialog?.showModal())})}}getCardSize(){return 4}render(){let{t:C,format:V}=this.voice,M=O(V.calendar.dateOf(Date.now()/1e3),-1),e=(r,t)=>A`<label>
        <span class="secondary">${C(`report.${r}`)}</span>
        <input type="date" name=${r} value=${t} required />
      </label>`;return A`<ha-card>
      ${a2(S2,C("report"),this.config.name)}
      <p class="secondary">${C("report.about")}</p>
      <form aria-busy=${this.isBusy} @submit=${this.submit}>
        <div class="row">
          ${e("start",O(M,1-w7))} ${e("end",M)}
        </div>
        <div class="buttons">
          <button class="strong">${g(S2)}${C("report.open")}</button>
          <button value="csv">${g(W5)}${C("report.csv")}</button>
        </div>
      </form>
      ${this.renderFailure()}
      <dialog aria-label=${C("report")} @close=${()=>this.report=void 0}>
        ${this.report?this.renderPage(this.report):m}
      </dialog>
    </ha-card>`}renderPage(C){let{t:V}=this.voice;return A`<div class="row tools">
        <button class="strong" @click=${()=>this.page?.contentWindow?.print()}>
          ${g(F5)}${V("report.print")}
        </button>
        <button @click=${()=>v0(C,"html")}>${g(f5)}${V("save")}</button>
        ${I(W1,V("close"),()=>this.dialog?.close())}
      </div>
      <iframe
        title=${V("report")}
        sandbox="allow-same-origin allow-modals"
        .srcdoc=${C.html}
      ></iframe>`}};H1.styles=[P,m0],Z([u()],H1.prototype,"report",2),Z([E2("dialog")],H1.prototype,"dialog",2),Z([E2("iframe")],H1.prototype,"page",2)});function s0(L,H){let C=L.map((V,M)=>{let e=V>0?Math.max(V/H,.04):0;return`M${M+.08} 1h0.84v${-e}h-0.84z`});return A`<svg class="bars" viewBox="0 0 24 1" preserveAspectRatio="none" aria-hidden="true">
    <path d=${C.join("")} />
  </svg>`}var Z0=p(()=>{"use strict";S()});var u0,c0=p(()=>{"use strict";S();u0=w`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 14px 32px;
  }
  li {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
  }
  .round {
    margin-inline-end: -8px;
    color: var(--faint);
  }
  .bars,
  .column {
    display: block;
    width: 100%;
    height: 30px;
    border-bottom: 1px solid var(--rule);
    fill: var(--tone);
  }
  .week {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    text-align: center;
  }
  .column {
    display: flex;
    align-items: end;
    justify-content: center;
  }
  .column i {
    width: 62%;
    border-radius: 3px 3px 0 0;
    background: var(--tone);
  }
`});function h0({minutes_by_hour:L}){return(L.indexOf(Math.max(...L))+19)%24}var S0,T7,B7,l1,g0=p(()=>{"use strict";b();S();D();q2();B();j2();_1();y();C1();M1();Z0();c0();S0=["day","week"],T7=2,B7=100,l1=class extends F{constructor(){super(...arguments);this.view="routine";this.icon=s5}static fields(){return[{name:"span",selector:{select:{options:S0.map(V=>({value:V,label:N()(V)}))}}}]}get span(){return this.chosenSpan??this.config.span??"day"}renderData({state:C,activities:V,control:M},e){let{t:r}=this.voice;if(!V.length){let d=C==="one_sensor"?C:"learning",o=_(I1,r(`routine.${d}`),r(`routine.${d}.more`));return A`${this.renderHeader(e)}${o}`}let t=S0.map(d=>[d,r(d)]),i=u1(r("editor.span"),t,this.span,d=>this.chosenSpan=d),a=[...V].sort((d,o)=>h0(d)-h0(o));return A`${this.renderHeader(e,i)}
      <ul>
        ${m2(a,({id:d})=>d,d=>this.renderActivity(d,M))}
      </ul>
      <p class="secondary">${r("routine.how")}</p>`}renderActivity(C,V){let{t:M,format:e}=this.voice,{id:r,name:t,minutes_a_day:i,usual_hours:a}=C,d=(a.length>T7?[]:a).filter(([n,l])=>(l-n)%24!==0).map(([n,l])=>`${e.hour(n)}\u2060\u2013\u2060${e.hour(l)}`),o=[M("routine.a_day",{time:e.duration(i*60)}),d.join(", ")],v=I(P5,M("rename",{name:t}),()=>{this.edit(r,!0)});return A`<li data-id=${r}>
      ${this.renaming===r?this.renderForm(C,V):A`<div class="row">
              ${E(t,o.filter(Boolean).join(" \xB7 "))}${V?v:m}
            </div>`}
      ${this.span==="week"?this.renderWeek(C):this.renderDay(C)}
    </li>`}renderDay({minutes_by_hour:C}){return A`<div class="chart">
      ${s0(C,Math.max(...C))}${n2(this.voice.format)}
    </div>`}renderWeek({minutes_by_weekday:C}){let{format:V}=this.voice,M=Math.max(1,...C.map(e=>e??0));return A`<div class="chart week">
      ${V.weekdays.map(e=>{let r=C[e]??null;return A`<div>
          <div class="column"><i style="height: ${f((r??0)/M)}"></i></div>
          <div class="axis">${V.weekday(e)}</div>
          <div class="axis">${r===null?"\u2013":V.roughDuration(r*60)}</div>
        </div>`})}
    </div>`}renderForm({id:C,name:V,default_name:M},e){let{t:r}=this.voice;return A`<form class="stack" @submit=${async a=>{a.preventDefault();let d=new FormData(a.target).get("name"),o={activity:C,name:d===M?"":d};await this.act("travel_patterns.rename_activity",e,o)&&await this.edit(C,!1)}} @keydown=${({key:a})=>{a==="Escape"&&this.edit(C,!1)}}>
      <input
        name="name"
        aria-label=${r("editor.name")}
        value=${V}
        placeholder=${M}
        maxlength=${B7}
        autocomplete="off"
      />
      ${this.renderFailure()}
      <div class="buttons">
        <button type="button" @click=${()=>this.edit(C,!1)}>${r("cancel")}</button>
        <button class="strong">${r("save")}</button>
      </div>
    </form>`}async edit(C,V){this.renaming=V?C:void 0,this.failure=void 0,await this.updateComplete;let M=this.renderRoot.querySelector(`[data-id="${CSS.escape(C)}"]`);M?.querySelector("input")?.select(),M?.querySelector("input, button")?.focus()}};l1.styles=[P,u0],Z([u()],l1.prototype,"chosenSpan",2),Z([u()],l1.prototype,"renaming",2)});function J2({key:L}){let H=N1.findIndex(C=>C===L);return H<0?N1.length:H}function O0({key:L,name:H},{t:C}){let V=N1.find(M=>M===L);return V?C(`measure.${V}`):C("day.activity",{name:H??L})}function X2({key:L}){return L.endsWith("_minutes")||L.startsWith("activity:")}function C5(L,H,{format:C}){return X2(L)?C.duration(H*60):L.key.startsWith("share_")?C.number(H,{style:"percent"}):C.number(H)+(L.key.startsWith("seconds_")?"\xA0s":"")}var N1,l2=p(()=>{"use strict";B();N1=["active_minutes","sleep_minutes","night_trips","wandering_minutes","out_minutes","seconds_between_rooms","walks","outings","visitor_minutes","share_direct","share_pacing","share_lapping","share_random"]});function k0(L){let{values:H,low:C,high:V}=L,M=Math.max(...[...H,...V].map(i=>i??0)),e=X2(L)&&M>60?60*y0(M/60):y0(M),r=i=>a=>`${a} ${(1-(i[a]??0)/e).toFixed(4)}`,t=f0(H);return{top:e,line:t.map(i=>`M${i.map(r(H)).join("L")}`).join(""),lonePoints:t.filter(i=>i.length===1).map(i=>`M${i.map(r(H)).join("")}h0`).join(""),band:f0(C).map(i=>`M${[...i.map(r(V)),...i.map(r(C)).reverse()].join("L")}z`).join("")}}function f0(L){let H=[];return L.forEach((C,V)=>{C!==null&&(typeof L[V-1]=="number"?H.at(-1)?.push(V):H.push([V]))}),H}function y0(L){if(L<=0)return 1;let H=10**Math.floor(Math.log10(L));return H*([1,1.2,1.5,2,3,4,5,6,8].find(C=>H*C>=L)??10)}var w0=p(()=>{"use strict";l2()});function T0(L,H,C,V,M){let{format:e}=M,{values:r,changes:t}=H,i=Math.max(r.length-1,1),a=C??r.map(G=>G!==null).lastIndexOf(!0),{top:d,line:o,lonePoints:v,band:n}=k0(H),[l,s]=P7(L,H,a,M),x=O0(H,M),c=r[a]??null,k=G=>f(Math.min(1,Y(L.start,G)/L.step_days/i)),L1=Y(L.start,L.end)>b0,f1=G=>e.date(G,L1?{month:"short",year:"numeric"}:void 0),I0=`${l}. ${s}`;return A`<section>
    <div class="title">
      <h3>${x}</h3>
      <span class="figure">${l}</span>
    </div>
    <p class="secondary">${s}</p>
    <div class="chart plot">
      <span class="axis top" aria-hidden="true">${C5(H,d,M)}</span>
      <svg viewBox="0 0 ${i} 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="band" d=${n} />
        <path class="line" d=${o} />
        <path class="line points" d=${v} />
      </svg>
      ${t.map(({date:G})=>A`<i class="change" style="left: ${k(G)}"></i>`)}
      ${C===void 0?m:A`<i class="cursor" style="left: ${f(a/i)}"></i>`}
      ${c===null?m:A`<i
              class="dot"
              style="left: ${f(a/i)}; bottom: ${f(c/d)}"
            ></i>`}
      ${d2({label:x,text:I0,value:a,end:r.length-1,step:1,move:V})}
    </div>
    <div class="axis ends" aria-hidden="true">
      <span>${f1(L.start)}</span><span>${f1(L.end)}</span>
    </div>
    ${t.map(({date:G,reason:U0})=>A`<p class="noticed">
          <i class="flag"></i><span><b>${B0(G,L,M)}</b> · ${U0}</span>
        </p>`)}
  </section>`}function P7(L,H,C,V){let{t:M}=V,[e,r,t]=[H.values,H.low,H.high].map(o=>{let v=o[C]??null;return v===null?void 0:C5(H,v,V)}),i=B0(O(L.start,C*L.step_days),L,V),a=L.step_days>1?M("trends.week",{date:i}):i,d=r&&t&&M("usually",{what:r===t?r:`${r} \u2013 ${t}`});return[e??M("no_data"),[a,d].filter(Boolean).join(" \xB7 ")]}function B0(L,{end:H},{format:C}){let V=Y(L,H)>b0?"numeric":void 0;return C.date(L,{day:"numeric",month:"short",year:V})}var b0,P0=p(()=>{"use strict";S();B();y();U2();l2();w0();b0=200});var R0,F0=p(()=>{"use strict";S();R0=w`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 22px 32px;
  }
  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
  }
  .figure {
    font-size: 16px;
    font-weight: 500;
    white-space: nowrap;
  }
  .plot {
    position: relative;
    height: 84px;
    margin: 22px 0 4px;
    border-top: 1px dotted var(--rule);
    border-bottom: 1px solid var(--rule);
    direction: ltr;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .top {
    position: absolute;
    top: -17px;
  }
  .ends {
    display: flex;
    justify-content: space-between;
    direction: ltr;
  }
  .band {
    fill: color-mix(in srgb, var(--tone) 18%, transparent);
  }
  .line {
    fill: none;
    stroke: var(--tone);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .points {
    stroke-width: 4;
  }
  .dot,
  .cursor,
  .change {
    position: absolute;
  }
  .dot {
    width: 10px;
    height: 10px;
    margin: -5px;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--ink);
  }
  .cursor,
  .change {
    top: 0;
    bottom: 0;
    border-left: 1px solid var(--faint);
  }
  .change {
    border-left: 1px dashed #e07b00;
  }
  .flag,
  .legend .flag,
  .change::before {
    content: "";
    display: block;
    flex: none;
    width: 11px;
    height: 11px;
    background: #e07b00;
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
  .change::before {
    margin: -5px 0 0 -6px;
  }
  .noticed {
    display: flex;
    align-items: baseline;
    gap: 8px;
    margin-top: 6px;
    font-size: 13px;
    line-height: 18px;
  }
  .noticed b {
    font-weight: 500;
  }
  .legend .key-line {
    height: 2px;
    background: var(--tone);
  }
  .key-band {
    background: color-mix(in srgb, var(--tone) 18%, transparent);
  }
`});function E0(){return Object.keys(_0)}var _0,D0,V1,$0=p(()=>{"use strict";b();S();D();B();_1();y();C1();M1();P0();l2();F0();_0={weeks:28,months:91,year:365,all:void 0},D0=6,V1=class extends F{constructor(){super(...arguments);this.view="trends";this.icon=Z5;this.showsAll=!1}static fields(){let C=N(),V=E0().map(e=>({value:e,label:C(`period.${e}`)})),M=N1.map(e=>({value:e,label:C(`measure.${e}`)}));return[{name:"period",selector:{select:{options:V,mode:"dropdown"}}},{name:"figures",selector:{select:{options:M,multiple:!0}}}]}get period(){return this.chosenPeriod??this.config.period??"months"}query(){return{days:_0[this.period]}}renderData(C,V){let{t:M}=this.voice,e=E0().map(t=>[t,M(`period.${t}`)]),r=this.inOrder(C.measures);return A`
      ${this.renderHeader(V)}
      ${u1(M("editor.period"),e,this.period,t=>{[this.chosenPeriod,this.picked]=[t,void 0]})}
      ${r.length?this.renderCharts(C,r):_(u5,M("trends.empty"),M("trends.empty.more"))}
    `}renderCharts(C,V){let{t:M}=this.voice,{start:e,end:r,step_days:t}=C,i=this.picked&&e<=this.picked&&this.picked<=r&&this.picked,a=i?Math.floor(Y(e,i)/t):void 0,d=n=>{this.picked=O(e,n*t)},o=!this.config.figures?.length&&V.length>D0,v=o&&!this.showsAll?V.slice(0,D0):V;return A`
      <div class="legend" aria-hidden="true">
        <span><i class="key-line"></i>${M(t>1?"trends.weekly":"trends.daily")}</span>
        <span><i class="key-band"></i>${M("trends.usual")}</span>
        <span><i class="flag"></i>${M("trends.change")}</span>
      </div>
      <div class="charts">${v.map(n=>T0(C,n,a,d,this.voice))}</div>
      ${o?A`<button
              class="quiet"
              aria-expanded=${this.showsAll}
              @click=${()=>this.showsAll=!this.showsAll}
            >
              ${M(this.showsAll?"show_less":"show_more")}
            </button>`:m}
    `}inOrder(C){let{figures:V}=this.config;if(V?.length)return V.flatMap(e=>C.filter(r=>r.key===e));let M=({changes:e})=>+(e.length===0);return[...C].sort((e,r)=>M(e)-M(r)||J2(e)-J2(r))}};V1.styles=[P,R0],Z([u()],V1.prototype,"chosenPeriod",2),Z([u()],V1.prototype,"picked",2),Z([u()],V1.prototype,"showsAll",2)});function K(L,H,C=1){return{type:"grid",cards:H.map(M=>({type:`custom:travel-patterns-${M}`,grid_options:{columns:"full"},...L&&{home:L}})),column_span:C}}function g1(L,H,C){return{type:"sections",title:L,path:H,max_columns:2,sections:C}}function R7(L,H){return[g1(L("today"),"today",[K(H,["now"]),K(H,["day"])]),g1(L("paths"),"paths",[K(H,["paths"],2)]),g1(L("routine"),"routine",[K(H,["routine"],2)]),g1(L("trends"),"trends",[K(H,["trends","report"],2)])]}function F7(L,H){let C=H.map(({id:V})=>K(V,["now"]));return[g1(L("now"),"now",C),...H.map(({id:V,name:M})=>g1(M,`home-${V.toLowerCase()}`,[K(V,["now"]),K(V,["day"]),K(V,["paths","routine","trends","report"],2)]))]}var H5,v2,O1,N0=p(()=>{"use strict";S();D();N2();M1();H5="travel-patterns-dashboard-editor";v2=class extends HTMLElement{static async generate({home:H},C){let V=y1(C.locale.language),M=H?[]:await C.callWS({type:"travel_patterns/homes"});return{views:M.length>1?F7(V,M):R7(V,H)}}static getCreateSuggestions(){return{title:"Travel Patterns",icon:"mdi:home-heart"}}static getConfigElement(){return document.createElement(H5)}},O1=class extends W{constructor(){super(...arguments);this.config={};this.form=i2([t2],"editor.home.dashboard");this.changed=({detail:C})=>{let V={detail:{config:C.value},bubbles:!0,composed:!0};this.dispatchEvent(new CustomEvent("config-changed",V))}}setConfig(C){this.config=C}render(){return A`<ha-form
      .hass=${this.hass}
      .data=${this.config}
      .schema=${this.form.schema}
      .computeLabel=${this.form.computeLabel}
      .computeHelper=${this.form.computeHelper}
      @value-changed=${this.changed}
    ></ha-form>`}};Z([V2({attribute:!1})],O1.prototype,"hass",2),Z([u()],O1.prototype,"config",2)});var E7={};var D7,W0=p(()=>{"use strict";M1();U3();H0();p0();x0();g0();$0();N0();D7=[["now",h1],["day",S1],["paths",z],["routine",l1],["trends",V1],["report",H1]];for(let[L,H]of D7)customElements.define(`travel-patterns-${L}`,H),(window.customCards??=[]).push({type:`travel-patterns-${L}`,preview:!0,get name(){return`Travel Patterns: ${N()(L)}`},get description(){return N()(`${L}.about`)}});customElements.define(H5,O1);customElements.define("ll-strategy-dashboard-travel-patterns",v2);(window.customStrategies??=[]).push({type:"travel-patterns",strategyType:"dashboard",name:"Travel Patterns",get description(){return N()("dashboard.about")}})});customElements.whenDefined("home-assistant").then(()=>Promise.resolve().then(()=>(W0(),E7)));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
