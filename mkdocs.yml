site_name: Hand and Foot
