FROM python:3.11-slim-bookworm

# Graphviz comes inside the pygraphviz wheel, but links to these, which a slim image lacks.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libexpat1 libglib2.0-0 libx11-6 libxext6 libxrender1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home dw2bot \
    && install -d -o dw2bot -g dw2bot -m 700 /data

COPY . /source
# Better that the build fails than the first map.
RUN pip install --no-cache-dir /source && python -c "import pygraphviz"

USER 10001
WORKDIR /data
ENV DATABASE_PATH=/data/dw2bot.db
VOLUME /data
CMD ["dw2bot", "run"]
